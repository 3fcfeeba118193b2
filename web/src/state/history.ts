// A value with its steps to undo and to redo.

export interface History<T> {
  past: T[];
  present: T;
  future: T[];
}

const isSame = <T>(one: T, other: T): boolean => JSON.stringify(one) === JSON.stringify(other);

/** With `amends`, the change is part of the one before, as the cells of one stroke are. */
export function changed<T>(history: History<T>, value: T, amends = false): History<T> {
  const { past, present } = history;
  if (isSame(value, present)) return history;
  return { past: amends ? past : [...past, present], present: value, future: [] };
}

/** A step that can be undone, and that keeps what there is to redo. */
export function inserted<T>(history: History<T>, value: T): History<T> {
  return { ...changed(history, value), future: history.future };
}

export function undone<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  const before = past.at(-1);
  if (before === undefined) return history;
  return { past: past.slice(0, -1), present: before, future: [present, ...future] };
}

export function redone<T>(history: History<T>): History<T> {
  const [after, ...future] = history.future;
  if (after === undefined) return history;
  return { past: [...history.past, history.present], present: after, future };
}
