import { useCallback, useState } from "preact/hooks";

export interface History<T> {
  present: T;
  /** With `amends`, the change is part of the one before, as the cells of one stroke are. */
  set: (value: T, amends?: boolean) => void;
  /** A step that can be undone, and that keeps what there is to redo. */
  insert: (value: T) => void;
  canUndo: boolean;
  canRedo: boolean;
  /** These act on the history as it is when they are called, and not as it was last drawn. */
  undo: () => void;
  redo: () => void;
}

const isSame = <T>(one: T, other: T): boolean => JSON.stringify(one) === JSON.stringify(other);

export function useHistory<T>(first: () => T): History<T> {
  const [{ past, present, future }, setAll] = useState(() => ({
    past: [] as T[],
    present: first(),
    future: [] as T[],
  }));
  const set = useCallback((value: T, amends = false): void => {
    setAll((all) =>
      isSame(value, all.present)
        ? all
        : { past: amends ? all.past : [...all.past, all.present], present: value, future: [] },
    );
  }, []);
  const insert = (value: T): void =>
    setAll((all) =>
      isSame(value, all.present)
        ? all
        : { ...all, past: [...all.past, all.present], present: value },
    );
  const undo = useCallback((): void => {
    setAll((all) => {
      const before = all.past.at(-1);
      if (before === undefined) return all;
      return { past: all.past.slice(0, -1), present: before, future: [all.present, ...all.future] };
    });
  }, []);
  const redo = useCallback((): void => {
    setAll((all) => {
      const [after, ...future] = all.future;
      if (after === undefined) return all;
      return { past: [...all.past, all.present], present: after, future };
    });
  }, []);
  return { present, set, insert, canUndo: past.length > 0, canRedo: future.length > 0, undo, redo };
}
