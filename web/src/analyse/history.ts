import { useCallback, useState } from "preact/hooks";

export interface History<T> {
  present: T;
  /** With `amends`, the change is part of the one before, as the cells of one stroke are. */
  set: (value: T, amends?: boolean) => void;
  /** A step that can be undone, and that keeps what there is to redo. */
  insert: (value: T) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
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
  const [before, after] = [past.at(-1), future[0]];
  return {
    present,
    set,
    insert,
    undo:
      before === undefined
        ? undefined
        : () => setAll({ past: past.slice(0, -1), present: before, future: [present, ...future] }),
    redo:
      after === undefined
        ? undefined
        : () => setAll({ past: [...past, present], present: after, future: future.slice(1) }),
  };
}
