import { type BotChoice, type ExperimentPlan, readLink, type Setup } from "../engine";

export const GAMES = 300;

/** An empty board under classic rules. */
export function classic(size: string, bot: BotChoice): Setup {
  return { ...readLink(`size=${size}`), bot };
}

/** The games of `balok simulate --size 10x10 --games 300 --max-pieces 1e5`. */
export function planOf(bot: BotChoice): ExperimentPlan {
  return { setup: classic("10x10", bot), games: GAMES, preview: 0, maxPieces: 100_000, seed: 0 };
}
