// The recipe's text, with completion from the schema and a fault marked at its key. Its undo is the store's.

import {
  type CompletionContext,
  type CompletionResult,
  autocompletion,
  closeBrackets,
} from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { json } from '@codemirror/lang-json';
import { bracketMatching, foldGutter } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Transaction } from '@codemirror/state';
import { oneDark } from '@codemirror/theme-one-dark';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { useApp } from '../app';
import { offersAt } from '../recipe/completion';
import { locate } from '../recipe/text';
import type { Store } from '../store/store';

/** A longer pause in typing begins a new step of the history, in milliseconds. */
const PAUSE = 1200;

/** The editor joins lines by one character, so places in the text are counted that way too. */
export const asEdited = (text: string): string => text.replace(/\r\n?/g, '\n');

function completions(store: Store, context: CompletionContext): CompletionResult | null {
  const begun = context.matchBefore(/[{[,:]\s*"\w*$/) ?? context.matchBefore(/^\s*"\w*$/);
  if (!begun) return null;
  const quote = begun.from + begun.text.lastIndexOf('"');
  return {
    from: quote + 1,
    options: offersAt(store.schema, context.state.doc.toString(), quote),
    validFor: /^\w*$/,
  };
}

/** Replaces only what differs, so that the cursor and the scroll stay. */
function showText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  let from = 0;
  let tail = 0;
  while (old[from] === text[from]) from++;
  while (tail < Math.min(old.length, text.length) - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
    annotations: Transaction.remote.of(true),
  });
}

function showFault(view: EditorView, message?: string): void {
  const from = message === undefined ? undefined : locate(view.state.doc.toString(), message);
  const marks =
    message === undefined || from === undefined
      ? []
      : [{ from, to: view.state.doc.lineAt(from).to, severity: 'error' as const, message }];
  view.dispatch(setDiagnostics(view.state, marks));
}

/** `jump` is a new object each time that the cursor is to go to an index. */
export function Code({ jump }: { jump?: { index: number } }): JSX.Element {
  const { store } = useApp();
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);

  // Both effects run before the next picture, which can be slow, so that no key is typed ahead of the cursor.
  useLayoutEffect(() => {
    let typedAt = 0;
    const view = new EditorView({
      parent: parent.current as HTMLElement,
      extensions: [
        json(),
        oneDark,
        lineNumbers(),
        foldGutter(),
        bracketMatching(),
        closeBrackets(),
        keymap.of(defaultKeymap),
        autocompletion({ override: [(context) => completions(store, context)] }),
        EditorView.contentAttributes.of({
          id: 'json',
          'aria-label': 'The recipe as JSON',
          'aria-describedby': 'error-text',
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (!docChanged || transactions.some((own) => own.annotation(Transaction.remote))) return;
          if (Date.now() - typedAt > PAUSE) store.endGesture();
          typedAt = Date.now();
          store.change({ json: state.doc.toString() }, 'typing');
        }),
      ],
    });
    editor.current = view;
    const stop = effect(() => {
      const fault = store.fault.value;
      const text = asEdited(store.work.value.json);
      // The editor takes no change while it reports one.
      queueMicrotask(() => {
        if (text === asEdited(store.work.peek().json)) showText(view, text);
        showFault(view, fault?.isRecipes ? fault.message : undefined);
      });
    });
    return () => {
      stop();
      view.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    if (!jump) return;
    queueMicrotask(() => {
      editor.current?.dispatch({
        selection: { anchor: Math.min(jump.index, editor.current.state.doc.length) },
        scrollIntoView: true,
      });
      editor.current?.focus();
    });
  }, [jump]);

  return <div id="editor" ref={parent} />;
}
