import { type BotChoice, type ExperimentPlan, readLink, type Setup } from "../engine";

const GAMES = 300;
export const MAX_PIECES = 100_000;

export function sidesOf(size: string): [width: number, height: number] {
  const [width = 0, height = 0] = size.split("x").map(Number);
  return [width, height];
}

/** An empty board under classic rules. */
export function classic(size: string, bot: BotChoice): Setup {
  return { ...readLink(`size=${size}`), bot };
}

/** The games of `balok simulate --size 10x10 --games 300 --max-pieces 1e5`. */
export function planOf(bot: BotChoice, size = "10x10"): ExperimentPlan {
  return { setup: classic(size, bot), games: GAMES, preview: 0, maxPieces: MAX_PIECES, seed: 0 };
}
