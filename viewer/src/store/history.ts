// Undo and redo, over states that never change.

const MOST_STEPS = 200;
/** In milliseconds: edits of one thing that follow each other so closely are one step. */
const ONE_GESTURE = 1200;

export interface History<T> {
  past: T[];
  present: T;
  future: T[];
  /** What the last edit was of, and when it came. */
  last?: { subject: string; time: number };
}

export function pushed<T>(history: History<T>, next: T, subject?: string, time = Date.now()): History<T> {
  const { past, present, last } = history;
  const goesOn = subject !== undefined && last?.subject === subject && time - last.time < ONE_GESTURE;
  return {
    past: goesOn ? past : [...past, present].slice(-MOST_STEPS),
    present: next,
    future: [],
    last: subject === undefined ? undefined : { subject, time },
  };
}

export function undone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
