import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { messageOf } from '../host';
import { Dropped } from '../library/client';

interface Props {
  id: string;
  title: ComponentChildren;
  /** It opens whenever this turns true. */
  opens?: boolean;
  children: ComponentChildren;
}

/** A part of the workbench that folds. While it is shut, what it holds is not there, and so asks no worker for anything. */
export function Panel({ id, title, opens = false, children }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(opens);
  useEffect(() => {
    if (opens) setOpen(true);
  }, [opens]);
  return (
    <details id={id} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

/** A worker's answer for the latest `inputs`. It asks once they have rested, and has neither result nor error until then. */
export function useAnswer<T>(
  ask: () => Promise<T> | undefined,
  inputs: unknown[],
  rest = 300,
): { result?: T; error?: string } {
  const [answer, setAnswer] = useState<{ result?: T; error?: string }>({});
  useEffect(() => {
    let isWanted = true;
    const run = async (): Promise<void> => {
      try {
        const result = await ask();
        if (isWanted) setAnswer({ result });
      } catch (error) {
        // Another question has ended the worker that this one waited for.
        if (isWanted && error instanceof Dropped) timer = setTimeout(run, rest);
        else if (isWanted) setAnswer({ error: messageOf(error) });
      }
    };
    let timer = setTimeout(run, rest);
    setAnswer({});
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  return answer;
}
