// The replays that are open: one for review, and a TETR.IO match or a report to choose from. Whatever
// fails is complained of, and changes nothing.

import type { ListedGame, Overview, Seat } from "../engine";
import { quick, slow } from "../workers/clients";
import { complain, dismissProblem } from "./problem";
import { changeEvening, dropEvening, given, report } from "./report";
import { state, update } from "./store";

/** A replay that the worker has opened. */
export interface Recording extends Overview {
  /** No other has the same. */
  id: number;
  file: string;
  /** A win in versus, which the file cannot tell. */
  isWon: boolean;
  /** Whose game it is, if it comes from TETR.IO. */
  imported?: { round: number; player: string; opponent?: Seat };
  /** The index of the move to open at. */
  start?: number;
}

export interface Match {
  name: string;
  file: string;
  games: ListedGame[];
  /** The index of the game that was reviewed last. */
  chosen: number;
}

export interface Replays {
  recording?: Recording;
  /** It stays at hand while one of its games is reviewed or played on. */
  match?: Match;
  /** Whether a report, or else the match's list, stands in place of the game. A review stands over all. */
  isListing: boolean;
  /** How many are being opened. */
  waiting: number;
}

export const hidesTheGame = ({ recording, match, isListing }: Replays): boolean =>
  !!recording || (isListing && !!(match ?? state().evening));

function changeReplays(changed: Partial<Replays>): void {
  update({ replays: { ...state().replays, ...changed } });
}

export const showList = (): void => changeReplays({ recording: undefined, isListing: true });
export const showGame = (): void => changeReplays({ recording: undefined, isListing: false });

/** Gives whether it has opened. */
async function attempt(open: () => Promise<void>): Promise<boolean> {
  state().game.loop.interrupt();
  changeReplays({ waiting: state().replays.waiting + 1 });
  try {
    await open();
    dismissProblem();
    return true;
  } catch (cause) {
    complain("problem-file", cause);
    return false;
  } finally {
    changeReplays({ waiting: state().replays.waiting - 1 });
  }
}

let opened = 0;

async function record(
  about: Omit<Recording, "id" | keyof Overview>,
  isListing = false,
): Promise<void> {
  const { player, opponent } = about.imported ?? {};
  const overview = await slow.ask("openReview", about.file, player, opponent);
  changeReplays({ recording: { ...about, ...overview, id: opened++ }, isListing });
}

function recordGame(game: ListedGame, games: ListedGame[], isListing: boolean): Promise<void> {
  const { round, player, replay } = game;
  const [other, third] = games.filter((it) => it.round === round && it !== game);
  const opponent = other && !other.fault && !third ? other : undefined;
  return record({ file: replay, isWon: false, imported: { round, player, opponent } }, isListing);
}

async function read(sources: File[]): Promise<void> {
  const files = await Promise.all(sources.map(given));
  const [only] = files;
  if (!only || files.length > 1) {
    await report(files);
    changeReplays({ match: undefined });
    return showList();
  }
  const { name, text: file, problem } = only;
  if (problem) throw problem;
  const games = await quick.ask("listGames", file, name);
  const [first] = games;
  if (!first) return record({ file, isWon: false });
  if (games.length === 1 && !first.fault) {
    await recordGame(first, games, false);
    changeReplays({ match: undefined });
  } else {
    dropEvening();
    changeReplays({ match: { name, file, games, chosen: 0 } });
    showList();
  }
}

/** Several files make a report. */
export const openReplayFiles = (files: File[]): Promise<boolean> => attempt(() => read(files));

export function reportOnMatch({ name, file: text }: Match): void {
  attempt(() => report([{ name, text }]));
}

export function review(replay: string, isWon: boolean): void {
  attempt(() => record({ file: replay, isWon }));
}

export function reviewListed(chosen: number): void {
  const { match } = state().replays;
  const game = match?.games[chosen];
  if (!game) return;
  changeReplays({ match: { ...match, chosen } });
  attempt(() => recordGame(game, match.games, true));
}

/** Opens a round of the report at a move. */
export function reviewRound(chosen: number, start: number): void {
  const round = state().evening?.view?.rounds[chosen];
  if (!round) return;
  const [{ player, replay }, opponent] = round.seats;
  const imported = { round: round.number, player, opponent };
  changeEvening({ chosen });
  attempt(() => record({ file: replay, isWon: false, imported, start }, true));
}

/** A report that was asked for from a match's list goes back to that. Any other stays at hand. */
export function closeReport(): void {
  if (state().replays.match) dropEvening();
  else showGame();
}

/** The games' faults are in the reader's language, so a new language has them listed again. */
export function listAgain(): void {
  const { match } = state().replays;
  if (!match?.games.some(({ fault }) => fault)) return;
  quick.ask("listGames", match.file, match.name).then(
    (games) => {
      const now = state().replays.match;
      if (now?.file === match.file) changeReplays({ match: { ...now, games } });
    },
    (cause) => complain("problem-file", cause),
  );
}
