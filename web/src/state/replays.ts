// The replays that are open: one for review, and a TETR.IO match as a list to choose from. Whatever
// fails is complained of, and changes nothing.

import { type ListedGame, type Overview, replayLimit } from "../engine";
import { readText } from "../readText";
import { say } from "../words";
import { quick, slow } from "../workers/clients";
import { complain, dismissProblem } from "./problem";
import { state, update } from "./store";

/** A replay that the worker has opened. */
export interface Recording extends Overview {
  /** No other has the same. */
  id: number;
  file: string;
  /** A win in versus, which the file cannot tell. */
  isWon: boolean;
  /** Whose game it is, if it comes from TETR.IO. */
  imported?: ListedGame;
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
  /** Whether the match's list stands in place of the game. A review stands over both. */
  isListing: boolean;
  /** How many are being opened. */
  waiting: number;
}

export const hidesTheGame = ({ recording, isListing }: Replays): boolean =>
  !!recording || isListing;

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
  const overview = await slow.ask("openReview", about.file);
  changeReplays({ recording: { ...about, ...overview, id: opened++ }, isListing });
}

const recordGame = (game: ListedGame, isListing: boolean): Promise<void> =>
  record({ file: game.replay, isWon: false, imported: game }, isListing);

async function read(source: File): Promise<void> {
  if (source.size > replayLimit()) throw say("problem-file-size", { limit: replayLimit() >> 20 });
  const file = await readText(source);
  const games = await quick.ask("listGames", file, source.name);
  const [first] = games;
  if (!first) return record({ file, isWon: false });
  if (games.length === 1 && !first.fault) {
    await recordGame(first, false);
    changeReplays({ match: undefined });
  } else {
    changeReplays({ match: { name: source.name, file, games, chosen: 0 } });
    showList();
  }
}

export const openReplayFile = (file: File): Promise<boolean> => attempt(() => read(file));

export function review(replay: string, isWon: boolean): void {
  attempt(() => record({ file: replay, isWon }));
}

export function reviewListed(chosen: number): void {
  const { match } = state().replays;
  const game = match?.games[chosen];
  if (!game) return;
  changeReplays({ match: { ...match, chosen } });
  attempt(() => recordGame(game, true));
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
