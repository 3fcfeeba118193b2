// The game that is under way in this tab, so that a reload puts it back on the board.

import { thisTab } from "./shelf";

const VERSION = 1;
const ON_THE_BOARD = "balok.on-the-board";

export interface GameOnTheBoard {
  /** Its id among the recent games. One that was only just played on from is not among them yet. */
  id: string;
  replay: string;
}

export function loadGameOnTheBoard(): GameOnTheBoard | undefined {
  const { version, id, replay } = thisTab.read(ON_THE_BOARD);
  const isWhole = version === VERSION && typeof id === "string" && typeof replay === "string";
  return isWhole ? { id, replay } : undefined;
}

export function saveGameOnTheBoard(game: GameOnTheBoard | undefined): void {
  if (game) thisTab.write(ON_THE_BOARD, { version: VERSION, ...game });
  else thisTab.remove(ON_THE_BOARD);
}
