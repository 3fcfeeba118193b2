// High scores. Each has a key of its own, so that two tabs never write over each other, and one
// that is damaged or from a newer Balok is passed over and left as it is.

import type { Outcome, ScoreTable } from "../engine";
import { lasting } from "./shelf";

const VERSION = 1;
const PREFIX = "balok.score.";

export interface HighScore extends Outcome {
  /** That of its game among the recent ones. */
  id: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

const isAmount = (value: unknown): value is number =>
  typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER;

function load(id: string, name: string): HighScore | undefined {
  const { version, table, savedAt, score, lines, ms, speed } = lasting.read(PREFIX + id);
  const isWhole =
    isAmount(savedAt) && isAmount(score) && isAmount(lines) && isAmount(ms) && isAmount(speed);
  if (version !== VERSION || table !== name || !isWhole) return undefined;
  return { id, savedAt, score, lines, ms, speed };
}

/** The oldest first, since of two equals the first is ahead. */
function stored(table: ScoreTable): HighScore[] {
  const name = table.name();
  return lasting
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => load(key.slice(PREFIX.length), name) ?? [])
    .sort((a, b) => a.savedAt - b.savedAt);
}

function ranked(table: ScoreTable, games: HighScore[]): HighScore[] {
  const places = table.places(
    Float64Array.from(games, ({ score }) => score),
    Float64Array.from(games, ({ ms }) => ms),
  );
  return [...places].flatMap((index) => games[index] ?? []);
}

/** From the best down. */
export const highScores = (table: ScoreTable): HighScore[] => ranked(table, stored(table));

/** Enters a game, and forgets those that no longer make the table. */
export function keepScore(table: ScoreTable, id: string, outcome: Outcome): void {
  const entry = { version: VERSION, table: table.name(), savedAt: Date.now(), ...outcome };
  lasting.write(PREFIX + id, entry);
  const games = stored(table);
  const best = ranked(table, games);
  for (const game of games) if (!best.includes(game)) lasting.remove(PREFIX + game.id);
}
