// Undo and redo, over states that never change.

const MOST_STEPS = 200;

export interface History<T> {
  past: T[];
  present: T;
  future: T[];
  /** What is being edited, until that gesture ends. */
  subject?: string;
}

/** Edits of one `subject` are one step, however slowly they come, until the history is `closed`. */
export function pushed<T>(history: History<T>, next: T, subject?: string): History<T> {
  const { past, present } = history;
  const goesOn = subject !== undefined && history.subject === subject;
  return {
    past: goesOn ? past : [...past, present].slice(-MOST_STEPS),
    present: next,
    future: [],
    subject,
  };
}

export function closed<T>(history: History<T>): History<T> {
  return history.subject === undefined ? history : { ...history, subject: undefined };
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
