// Keys reach a view from anywhere on the page, so that a stray click cannot kill them.

import { useLayoutEffect, useRef } from "preact/hooks";

/** The control that was last clicked or tapped, until Tab moves the focus. */
let pointedAt: EventTarget | null = null;

addEventListener("pointerdown", ({ target }) => {
  pointedAt = (target instanceof Element && target.closest("label")?.control) || target;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") pointedAt = null;
});

export const isMenuOrSlider = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("select, [type=range]");

/** Whether the control that has the focus uses this key itself. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || target.matches("[data-shares-keys]")) return false;
  if (target.matches("button, a, summary")) return key === " " || key === "Enter";
  // A reader who chose with a pointer has not asked for the keys to go there.
  if (isMenuOrSlider(target) && target === pointedAt) return false;
  if (target.matches("select"))
    return /^(ArrowUp|ArrowDown|Page|Home|End|Enter|Escape| )/.test(key);
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return target.matches("input, textarea");
}

/** `press` gives whether it had a use for the key. The browser gets the others. */
export function useKeyboard(
  isListening: boolean,
  press: (event: KeyboardEvent) => boolean,
  release?: (event: KeyboardEvent) => void,
): void {
  const latest = useRef({ press, release });
  latest.current = { press, release };
  useLayoutEffect(() => {
    if (!isListening) return;
    const down = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
      if (latest.current.press(event)) event.preventDefault();
    };
    const up = (event: KeyboardEvent): void => latest.current.release?.(event);
    addEventListener("keydown", down);
    addEventListener("keyup", up);
    return () => {
      removeEventListener("keydown", down);
      removeEventListener("keyup", up);
    };
  }, [isListening]);
}
