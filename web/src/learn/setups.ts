import { type BotChoice, checkSetup, type ExperimentPlan, readLink, type Setup } from "../engine";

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

export function isSound(setup: Setup): boolean {
  try {
    checkSetup(setup);
    return true;
  } catch {
    return false;
  }
}

/** Whether a size is within the limits, and a bot's formulas have a meaning on it. */
export function fits(bot: BotChoice, size: string): boolean {
  const [width, height] = sidesOf(size);
  return size === `${width}x${height}` && isSound({ ...classic("10x10", bot), width, height });
}

/** The games of `balok simulate --size 10x10 --games 300 --max-pieces 1e5`. */
export function planOf(bot: BotChoice, size = "10x10"): ExperimentPlan {
  return { setup: classic(size, bot), games: GAMES, maxPieces: MAX_PIECES, seed: 0 };
}
