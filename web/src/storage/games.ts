// Recent games. Each has a key of its own, so that two tabs never write over each other, and a game
// that is damaged or from a newer Balok is passed over and left as it is.

import { Session, type SessionView } from "../engine";
import { lasting } from "./shelf";

const VERSION = 1;
const PREFIX = "balok.game.";

/** The first release kept one game, as a bare replay. */
const LAST_GAME = "balok.last-game";

/** So many ended games are kept, and so many unfinished: false starts never push a result out. */
const MOST_OF_A_KIND = 10;

const STATUSES: SessionView["status"][] = ["playing", "toppedOut", "finished", "won"];

export interface GameRecord {
  /** The rule set in its text form. Without it, the mode stands for its preset. */
  rules?: string;
  mode: string;
  /** Whether it was played on from a game of TETR.IO. It is absent otherwise. */
  isImported?: boolean;
  /** A replay has only the player's side, so a win in versus is known from this alone. */
  status: SessionView["status"];
  score: number;
  pieces: number;
  replay: string;
}

export interface RecentGame extends GameRecord {
  id: string;
  /** Milliseconds since 1970, or 0 if that is not known. */
  savedAt: number;
  isStored: boolean;
}

/** The games that storage refused. They last until the page closes. */
const unstored = new Map<string, RecentGame>();
const watchers = new Set<() => void>();

export function freshGameId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function recordOf(session: Session): GameRecord {
  const { rules, mode } = session.choices();
  const { status, game, isImported } = session.view();
  const { score, pieces } = game;
  const record = { rules, mode, status, score, pieces, replay: session.replay() };
  return isImported ? { ...record, isImported } : record;
}

function load(id: string): RecentGame | undefined {
  const stored = lasting.read(PREFIX + id);
  const { version, savedAt, rules, mode, score, pieces, replay } = stored;
  const status = STATUSES.find((status) => status === stored.status);
  const isWhole =
    typeof savedAt === "number" &&
    (rules === undefined || typeof rules === "string") &&
    typeof mode === "string" &&
    typeof score === "number" &&
    typeof pieces === "number" &&
    typeof replay === "string";
  if (version !== VERSION || !isWhole || !status) return undefined;
  const isImported = stored.isImported === true;
  return { id, savedAt, rules, mode, isImported, status, score, pieces, replay, isStored: true };
}

/** The newest first. */
export function recentGames(): RecentGame[] {
  const stored = lasting
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => load(key.slice(PREFIX.length)) ?? [])
    .filter(({ id }) => !unstored.has(id));
  return [...stored, ...unstored.values()].sort((a, b) => b.savedAt - a.savedAt);
}

function forget(id: string): void {
  unstored.delete(id);
  lasting.remove(PREFIX + id);
}

/**
 * Saves a game, in place of what had its id. `continues` is the id of an unfinished game that this
 * one takes up. Nothing is forgotten unless the new game is safely stored.
 */
export function keepGame(id: string, record: GameRecord, continues?: string): void {
  const others = recentGames().filter((game) => game.id !== id && game.id !== continues);
  // It is the newest even if the machine's clock has been set back.
  const savedAt = Math.max(Date.now(), (others[0]?.savedAt ?? 0) + 1);
  if (continues) unstored.delete(continues);
  if (lasting.write(PREFIX + id, { version: VERSION, savedAt, ...record })) {
    unstored.delete(id);
    if (continues) forget(continues);
    const isUnfinished = ({ status }: GameRecord): boolean => status === "playing";
    const alike = others.filter((game) => isUnfinished(game) === isUnfinished(record));
    for (const old of alike.slice(MOST_OF_A_KIND - 1)) forget(old.id);
  } else {
    unstored.set(id, { id, savedAt, ...record, isStored: false });
  }
  for (const tell of watchers) tell();
}

/** Calls back when the games change, here or in another tab, until told to stop. */
export function watchGames(tell: () => void): () => void {
  watchers.add(tell);
  addEventListener("storage", tell);
  return () => {
    watchers.delete(tell);
    removeEventListener("storage", tell);
  };
}

/** Moves the first release's one game into the list. A damaged one is left as it is. */
export function adoptLastGame(): void {
  const replay = lasting.text(LAST_GAME);
  if (replay === undefined) return;
  let record: GameRecord;
  try {
    record = { ...recordOf(Session.resume(replay)), replay };
  } catch {
    return;
  }
  const id = freshGameId();
  if (lasting.write(PREFIX + id, { version: VERSION, savedAt: 0, ...record }))
    lasting.remove(LAST_GAME);
  // Where it cannot be moved it stays under its old key, and is listed all the same.
  else unstored.set(id, { id, savedAt: 0, ...record, isStored: true });
}
