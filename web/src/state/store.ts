// The page's state, in one place and apart from all drawing. The other files in this folder change
// it, `start.ts` has it saved and linked, and the views read it through `useStore`.

import type { Route } from "../route";
import type { Settings } from "../storage/settings";
import type { AnalysisState } from "./analysis";
import type { Bench } from "./bench";
import type { GameState } from "./game";
import type { Problem } from "./problem";
import type { Puzzle } from "./puzzle";
import type { Replays } from "./replays";
import type { Evening } from "./report";
import type { Tries } from "./tries";

export interface State {
  route: Route;
  settings: Settings;
  problem: Problem | undefined;
  bench: Bench;
  tries: Tries;
  puzzle: Puzzle;
  analysis: AnalysisState;
  game: GameState;
  replays: Replays;
  evening?: Evening;
}

let current: State;
const watchers = new Set<() => void>();

/** The first state needs the engine, so it is given once that has loaded. */
export function openStore(first: State): void {
  current = first;
}

export const state = (): State => current;

/** No part is ever changed in place, so a part that is the same object has not changed. */
export function update(parts: Partial<State>): void {
  current = { ...current, ...parts };
  for (const check of watchers) check();
}

/** Calls back whenever what is picked from the state changes, until told to stop. */
export function watch<T>(pick: (state: State) => T, react: (value: T) => void): () => void {
  let seen = pick(current);
  const check = (): void => {
    const value = pick(current);
    if (Object.is(value, seen)) return;
    seen = value;
    react(value);
  };
  watchers.add(check);
  return () => watchers.delete(check);
}
