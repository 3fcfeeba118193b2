// Measures each bot that the reader makes, and keeps the results side by side.

import { type Figures, summariseBot } from "../engine";
import { planOf } from "../learn/setups";
import { saveTries, type Try } from "../storage/tries";
import { runExperiment } from "../workers/experiments";
import { soundBot, writtenBot } from "./bench";
import { complain } from "./problem";
import { type State, state, update } from "./store";

const MOST_TRIES = 50;

/** A try that was given up sooner is dropped, so that a slider on the move leaves no trail. */
const WORTH_KEEPING_MS = 1500;

/** A bot that never loses would otherwise be played for many minutes. */
const BUDGET = 5_000_000;

export interface Tries {
  /** In the order in which they were last on the bench. */
  all: Try[];
  /** Nothing is measured until the lab has come into view. */
  isLabSeen: boolean;
  /** The key of the try that is being played. Any other that is not done was interrupted. */
  playing?: string;
}

function changeTries(changed: Partial<Tries>): void {
  update({ tries: { ...state().tries, ...changed } });
}

export const showLab = (): void => changeTries({ isLabSeen: true });

/** The key of the try for the bot on the bench, if there is one to measure. */
export function keyOnTheBench({
  bench,
  tries,
}: Pick<State, "bench" | "tries">): string | undefined {
  const bot = tries.isLabSeen && soundBot(bench);
  return bot ? JSON.stringify([bot, bench.size]) : undefined;
}

/** The finished try that the reader came from, which is not always the one made last. */
export function tryBefore(all: Try[], current: Try | undefined, size: string): Try | undefined {
  return all.findLast((it) => it !== current && it.size === size && it.figures.isDone);
}

/** Why two finished tries cannot be compared game by game, if they cannot. */
export function whyUnequal(one: Figures, other: Figures): "capped" | "count" | undefined {
  if (one.capped + other.capped > 0) return "capped";
  return one.games === other.games ? undefined : "count";
}

function putLast(found: Try): void {
  const others = state().tries.all.filter((it) => it.key !== found.key && it.isWorthKeeping);
  changeTries({ all: [...others, found].slice(-MOST_TRIES) });
  if (found.figures.isDone) saveTries(state().tries.all);
}

function numberFor(key: string): number {
  const kept = state().tries.all.filter((it) => it.key === key || it.isWorthKeeping);
  const highest = Math.max(0, ...kept.map(({ number }) => number));
  return kept.find((it) => it.key === key)?.number ?? highest + 1;
}

let interrupt = (): void => {};

/** Stops the try that is being played, and plays the one with this key unless it is finished. */
export function measure(key: string | undefined): void {
  interrupt();
  const { bench, tries } = state();
  const [bot, known] = [soundBot(bench), tries.all.find((it) => it.key === key)];
  if (known) putLast(known);
  const isNeeded = key !== undefined && bot !== undefined && !known?.figures.isDone;
  changeTries({ playing: isNeeded ? key : undefined });
  if (!isNeeded) return;

  const { size } = bench;
  const about = { key, size, bot: writtenBot(bench), summary: summariseBot(bot, size) };
  const [stop, start] = [new AbortController(), Date.now()];
  const report = (figures: Figures): void => {
    const hasTakenLong = figures.games > 0 && Date.now() - start > WORTH_KEEPING_MS;
    const isWorthKeeping = figures.isDone || hasTakenLong;
    putLast({ ...about, number: numberFor(key), figures, isWorthKeeping });
  };
  const play = (): Promise<void> =>
    runExperiment({ ...planOf(bot, size), budget: BUDGET }, report, stop.signal).catch((cause) => {
      if (!stop.signal.aborted) changeTries({ playing: undefined });
      complain("problem-bot", cause);
    });
  // A number that is half typed is a sound file too.
  const timer = setTimeout(play, bench.method === "file" ? 600 : 120);
  interrupt = () => {
    clearTimeout(timer);
    stop.abort();
  };
}
