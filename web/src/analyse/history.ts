import { useCallback, useState } from "preact/hooks";

export interface History<T> {
  present: T;
  /** With `amends`, the change is part of the one before, as the cells of one stroke are. */
  set: (value: T, amends?: boolean) => void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

export function useHistory<T>(first: () => T): History<T> {
  const [{ past, present, future }, setAll] = useState(() => ({
    past: [] as T[],
    present: first(),
    future: [] as T[],
  }));
  const set = useCallback((value: T, amends = false): void => {
    setAll((all) =>
      JSON.stringify(value) === JSON.stringify(all.present)
        ? all
        : { past: amends ? all.past : [...all.past, all.present], present: value, future: [] },
    );
  }, []);
  const [before, after] = [past.at(-1), future[0]];
  return {
    present,
    set,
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
