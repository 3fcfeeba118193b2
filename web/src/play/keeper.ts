// Decides when a game goes into the list of recent ones and the high scores, and under which entry.

import type { ScoreTable, Session } from "../engine";
import { freshGameId, keepGame, recordOf } from "../storage/games";
import { keepScore } from "../storage/scores";

export class Keeper {
  /** Its entry in the list. No two games ever share one, so none writes over another. */
  id = freshGameId();

  /** The high scores that the game competes with, unless its mode has none. */
  readonly table: ScoreTable | undefined;

  readonly #session: Session;
  /** The pieces that came with the game. With no more than those, it is nothing new to keep. */
  #inherited: number;
  /** The replay as it was last saved. */
  #saved: string | undefined;

  /** `continues` is the entry of an unfinished game that this one takes over. */
  constructor(session: Session, continues?: string) {
    this.#session = session;
    this.table = session.scoreTable();
    this.#inherited = session.view().game.pieces;
    if (continues) this.#write(continues);
  }

  save(): void {
    const { pieces } = this.#session.view().game;
    this.#inherited = Math.min(this.#inherited, pieces);
    const isOwnWork = pieces > (this.#saved === undefined ? this.#inherited : 0);
    if (isOwnWork && this.#session.replay() !== this.#saved) this.#write();
  }

  /** Leaves the entry as it is. What is played from here on gets a new one. */
  branch(): void {
    this.id = freshGameId();
    this.#inherited = this.#session.view().game.pieces;
    this.#saved = undefined;
  }

  #write(continues?: string): void {
    const record = recordOf(this.#session);
    this.#saved = record.replay;
    const outcome = this.#session.outcome();
    // This comes first, since the page looks at the scores when the games change.
    if (this.table && outcome) keepScore(this.table, this.id, outcome);
    keepGame(this.id, record, continues);
  }
}
