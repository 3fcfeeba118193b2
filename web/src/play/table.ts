// Keeps time for a game: frames, held keys, pauses, and the opponent's turns.

import type { GameView, Key, Session, Setup, Shown } from "../engine";
import { quick } from "../engine/helpers";
import { saveLastGame, type Timing } from "../storage";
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
  pace = 0.5;
  onChange: (picture: Picture) => void = () => {};
  onProblem: (cause: unknown) => void = () => {};

  readonly #session: Session;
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

  constructor(session: Session) {
    this.#session = session;
    this.#askOpponent();
  }

  picture(): Picture {
    const game = this.#session.view();
    if (this.#hint?.pieces !== game.pieces) this.#hint = undefined;
    const phase = game.status === "playing" ? this.#phase : "over";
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
    if (this.#phase === "running") return;
    this.#clock = Math.floor(performance.now());
    if (this.#hasFailed) this.#askOpponent();
    this.#enter("running");
  }

  pause(): void {
    this.#repeater.releaseAll();
    if (this.#phase === "running") this.#enter("paused");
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
    if (this.picture().opponent) return;
    this.#session.undo();
    this.#enter("waiting");
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    cancelAnimationFrame(this.#frame);
    if (phase === "running") {
      this.#frame = requestAnimationFrame(this.#tick);
    } else {
      this.#repeater.releaseAll();
      if (this.#session.view().pieces > 0) saveLastGame(this.replay());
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
        this.pause();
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
