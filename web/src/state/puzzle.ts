// The lesson's puzzle: some known pieces for the reader to place.

import { type Aim, makePuzzle, type PuzzleView, readLink, type Setup, viewPuzzle } from "../engine";
import { state, update } from "./store";

export interface Puzzle {
  setup: Setup;
  /** The reader's moves. */
  aims: Aim[];
  /** Where the next piece is held. */
  aim: Aim;
  /** The usual one needs no link. A link's is brought into view. */
  origin: "usual" | "made" | "link";
}

const START: Aim = { rotation: 0, column: 0 };

const puzzleOf = (setup: Setup, origin: Puzzle["origin"]): Puzzle => ({
  setup,
  aims: [],
  aim: START,
  origin,
});

export const firstPuzzle = (): Puzzle =>
  puzzleOf(readLink("size=10x12&board=3df-3df-3df-3df&queue=LJOI"), "usual");

export const viewOf = ({ setup, aims, aim }: Puzzle): PuzzleView => viewPuzzle(setup, aims, aim);

function changePuzzle(changed: Partial<Puzzle>): void {
  const puzzle = { ...state().puzzle, ...changed };
  update({ puzzle: { ...puzzle, aim: viewOf(puzzle).aim } });
}

export const isPuzzleLink = (query: string): boolean => new URLSearchParams(query).has("queue");

export function followPuzzleLink(query: string): void {
  changePuzzle(puzzleOf({ ...readLink(query), bot: { name: "priority" } }, "link"));
}

export function newPuzzle(): void {
  changePuzzle(puzzleOf(makePuzzle(Math.floor(Math.random() * 2 ** 32)), "made"));
}

export function aimAt(column: number): void {
  changePuzzle({ aim: { ...state().puzzle.aim, column: Math.max(0, column) } });
}

export const shift = (by: number): void => aimAt(state().puzzle.aim.column + by);

export function turn(): void {
  const { aim } = state().puzzle;
  changePuzzle({ aim: { ...aim, rotation: aim.rotation + 1 } });
}

export function drop(): void {
  const { puzzle } = state();
  if (!viewOf(puzzle).landed) return;
  changePuzzle({ aims: [...puzzle.aims, puzzle.aim], aim: { ...puzzle.aim, rotation: 0 } });
}

export function takeBack(): void {
  const { aims } = state().puzzle;
  const aim = aims.at(-1);
  if (aim) changePuzzle({ aims: aims.slice(0, -1), aim });
}

export const startAgain = (): void => changePuzzle({ aims: [], aim: START });
