// Keeps time for a game: frames, held keys, pauses, and the opponent's turns.

import type { GameView, Key, NewGame, Session, Setup, Shown } from "../engine";
import { quick } from "../engine/helpers";
import type { Timing } from "../storage/settings";
import { Keeper } from "./keeper";
import { USUAL_PACE } from "./pace";
import { Repeater } from "./repeater";

/** A machine that slept has not been playing. */
const LONGEST_FRAME_MS = 250;

/** `waiting` is held while the player reads or gets ready, and any move goes on from it. */
export type Phase = "ready" | "waiting" | "running" | "paused" | "over";

export interface Picture {
  phase: Phase;
  game: GameView;
  opponent: GameView | undefined;
  /** The position that a hint was asked for, while its piece is in play. */
  hint: Setup | undefined;
}

export class Table {
  timing: Timing = { delay: 0, interval: 0, down: 0 };
  /** The opponent's pieces a second. */
  pace = USUAL_PACE;
  onChange: (picture: Picture) => void = () => {};
  onProblem: (cause: unknown) => void = () => {};

  /** The seed is empty if no link deals this game. */
  readonly choices: NewGame;

  readonly #session: Session;
  readonly #keeper: Keeper;
  readonly #repeater = new Repeater();
  #phase: Phase = "ready";
  #clock = 0;
  #frame = 0;
  #drawn = "";
  #hint: { setup: Setup; pieces: number } | undefined;
  /** The opponent's next move once it is found, and the time since its last. */
  #reply: { move: Shown | undefined } | undefined;
  #waited = 0;
  #hasFailed = false;

  /** `continues` is the id of the recent game that this one takes up. */
  constructor(session: Session, continues?: string) {
    this.choices = session.choices();
    this.#session = session;
    this.#keeper = new Keeper(session, continues);
    this.#askOpponent();
  }

  /** Its id among the recent games. */
  id(): string {
    return this.#keeper.id;
  }

  picture(): Picture {
    const game = this.#session.view();
    const phase = game.status === "playing" ? this.#phase : "over";
    if (this.#hint?.pieces !== game.pieces || phase === "over") this.#hint = undefined;
    return { phase, game, opponent: this.#session.opponentView(), hint: this.#hint?.setup };
  }

  replay(): string {
    return this.#session.replay();
  }

  /** The keys that make a move from where the piece is now, in words. */
  keysTo(move: Shown): string {
    return this.#session.keysTo(move);
  }

  run(): void {
    if (this.#phase === "running" || this.#phase === "over") return;
    this.#clock = Math.floor(performance.now());
    if (this.#hasFailed) this.#askOpponent();
    this.#enter("running");
  }

  /** The player asks for a pause. After it, no move starts the game by accident. */
  pause(): void {
    if (this.#phase !== "over") this.#enter("paused");
  }

  /** Ends a pause. If a hint is up, the piece goes on waiting. */
  resume(): void {
    if (this.#phase === "paused" && this.#hint) this.#enter("waiting");
    else this.run();
  }

  /** The player looks elsewhere. A game that stands still already is left as it is. */
  interrupt(): void {
    if (this.#phase === "running") this.pause();
  }

  press(key: Key): void {
    if (this.#phase === "ready" || this.#phase === "waiting") this.run();
    if (this.#phase !== "running") return;
    this.#catchUp();
    this.#session.press(key);
    this.#repeater.hold(key, this.timing);
    this.#show();
  }

  release(key: Key): void {
    if (this.#phase === "running") this.#catchUp();
    this.#repeater.release(key);
  }

  hint(): void {
    const { phase, game } = this.picture();
    if (phase === "over") return;
    this.#hint = { setup: this.#session.askForHint(), pieces: game.pieces };
    this.#enter("waiting");
  }

  undo(): void {
    const { phase, game, opponent } = this.picture();
    if (opponent || game.pieces === 0) return;
    this.#session.undo();
    // A game that has ended stays in the list as it ended.
    if (phase === "over") this.#keeper.branch();
    this.#enter("waiting");
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    cancelAnimationFrame(this.#frame);
    if (phase === "running") {
      this.#frame = requestAnimationFrame(this.#tick);
    } else {
      this.#repeater.releaseAll();
      this.#keeper.save();
    }
    this.#show();
  }

  readonly #tick = (): void => {
    this.#frame = requestAnimationFrame(this.#tick);
    this.#catchUp();
    this.#show();
  };

  /** Brings the game up to now, with held keys repeating at their exact moments. */
  #catchUp(): void {
    const now = Math.floor(performance.now());
    let left = Math.min(now - this.#clock, LONGEST_FRAME_MS);
    this.#clock = now;
    this.#waited += left;
    do {
      const step = Math.min(left, this.#repeater.next());
      this.#session.advance(step);
      for (const key of this.#repeater.advance(step, this.timing)) this.#session.press(key);
      left -= step;
    } while (left > 0);
    if (this.#reply && this.#waited >= 1000 / this.pace) {
      this.#session.moveOpponent(this.#reply.move);
      this.#waited %= 1000 / this.pace;
      this.#askOpponent();
    }
  }

  #askOpponent(): void {
    this.#reply = undefined;
    this.#hasFailed = false;
    const setup = this.#session.opponentSetup();
    if (!setup) return;
    quick.ask("choose", setup).then(
      (move) => {
        this.#reply = { move };
      },
      (cause) => {
        this.#hasFailed = true;
        this.interrupt();
        this.onProblem(cause);
      },
    );
  }

  #show(): void {
    const picture = this.picture();
    if (picture.phase === "over" && this.#phase === "running") {
      this.#enter("over");
      return;
    }
    // Most frames change only the clock, by less than can be seen.
    const drawn = JSON.stringify(picture, (key, value) =>
      key === "clock" ? Math.floor(value / 100) : value,
    );
    if (drawn !== this.#drawn) this.onChange(picture);
    this.#drawn = drawn;
  }
}
