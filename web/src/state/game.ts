// The game on the board, and the choices for the next one.

import { catalogue, kindOf } from "../catalogue";
import { type NewGame, readGameLink, Session, writeGameLink } from "../engine";
import type { Keymap } from "../play/keys";
import { GameLoop } from "../play/loop";
import type { Route } from "../route";
import { type RecentGame, recentGames } from "../storage/games";
import { loadKeys, saveKeys } from "../storage/keys";
import { loadGameOnTheBoard, saveGameOnTheBoard } from "../storage/onTheBoard";
import { complain, dismissProblem } from "./problem";
import { hidesTheGame, showGame } from "./replays";
import { state, update } from "./store";

/** What the menu is set to. It applies to the next game. */
export type MenuChoices = Omit<NewGame, "seed">;

export interface GameState {
  loop: GameLoop;
  menu: MenuChoices;
  /** The opponent's pieces a second. */
  pace: number;
  keymap: Keymap;
}

export function isSameGame(one: MenuChoices, other: MenuChoices): boolean {
  const setting = kindOf(one)?.levels.length ? "level" : "speed";
  return one.rules === other.rules && one.mode === other.mode && one[setting] === other[setting];
}

/** Short, so that it can be read off and typed in. */
const freshSeed = (): string => String(Math.floor(Math.random() * 1e9));

const dealt = (choices: NewGame): GameLoop => new GameLoop(new Session(choices));

export const linkTo = ({ choices }: GameLoop): string => choices.seed && writeGameLink(choices);

const hasBegun = (loop: GameLoop): boolean => loop.picture().game.pieces > 0;

function isUnderWay(loop: GameLoop): boolean {
  return hasBegun(loop) && loop.picture().phase !== "over";
}

/** The game that a reload cut short. Its entry among the recent ones may be further on. */
function gameBeforeTheReload(): GameLoop | undefined {
  const left = loadGameOnTheBoard();
  const listed = left && recentGames().find(({ id }) => id === left.id);
  if (!left || (listed && listed.status !== "playing")) return undefined;
  try {
    return new GameLoop(Session.resume((listed ?? left).replay), listed?.id);
  } catch {
    // It is damaged. The list shows what is left of it.
    return undefined;
  }
}

export function firstGame(): GameState {
  const loop = gameBeforeTheReload() ?? dealt(readGameLink("", freshSeed()));
  return { loop, menu: loop.choices, pace: catalogue().usualOpponentPace, keymap: loadKeys() };
}

/** For when the page is hidden, which may be for good. */
export function keepGameForAReload(): void {
  const { loop } = state().game;
  loop.interrupt();
  const game = isUnderWay(loop) ? { id: loop.id(), replay: loop.session.replay() } : undefined;
  saveGameOnTheBoard(game);
}

function changeGame(changed: Partial<GameState>): void {
  update({ game: { ...state().game, ...changed } });
}

/** Puts a game on the board, and has the menu name it. The one before stops, and so is saved. */
function lay(loop: GameLoop): void {
  const { loop: before, menu } = state().game;
  before.interrupt();
  showGame();
  changeGame({ loop, menu: isSameGame(menu, loop.choices) ? menu : loop.choices });
  dismissProblem();
}

export const newGame = (): void => lay(dealt({ ...state().game.menu, seed: freshSeed() }));

export const samePiecesAgain = (): void => lay(dealt(state().game.loop.choices));

export function playOn(file: string, moves: number): void {
  lay(new GameLoop(Session.playOn(file, moves)));
}

export function goOnWith(game: RecentGame): void {
  try {
    lay(new GameLoop(Session.resume(game.replay), game.id));
  } catch (cause) {
    complain("problem-file", cause);
  }
}

export function followGameLink({ query, mark }: Route): void {
  const { game, replays } = state();
  if (!query || query === linkTo(game.loop)) return;
  // Back and Forward come to the addresses of earlier games, and must not end this one.
  if (mark !== undefined && (hasBegun(game.loop) || hidesTheGame(replays))) return;
  lay(dealt(readGameLink(query, freshSeed())));
}

/** A game that is under way is not given up for it. */
export function changeMenu(menu: MenuChoices): void {
  const { loop } = state().game;
  changeGame({ menu });
  if (!isUnderWay(loop)) lay(dealt({ ...menu, seed: loop.choices.seed || freshSeed() }));
}

export const changePace = (pace: number): void => changeGame({ pace });

/** Gives whether they are stored. */
export function changeKeys(keymap: Keymap): boolean {
  changeGame({ keymap });
  return saveKeys(keymap);
}
