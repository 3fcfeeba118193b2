// Keeps time for the engine's session, and carries its questions to a worker.

import type { Key, NewGame, ScoreTable, Session, SessionView, Setup, Timing } from "../engine";
import { quick } from "../workers/clients";
import { Keeper } from "./keeper";

/** A machine that slept has not been playing. */
const LONGEST_FRAME_MS = 250;

const TIMED = new Set(["clock", "piecesPerSecond", "attackPerMinute"]);

/** A game whose last move is to be graded. Each is a new object, and so a new question. */
export interface Attempt {
  replay: string;
}

export interface Picture extends SessionView {
  /** The position that a hint was asked for, while the hint holds. */
  hint: Setup | undefined;
  /** It holds until it is graded, and through any objection. */
  attempt: Attempt | undefined;
}

export class GameLoop {
  onChange: (picture: Picture) => void = () => {};
  onProblem: (cause: unknown) => void = () => {};

  /** The seed is empty if no link deals this game. */
  readonly choices: NewGame;

  readonly #session: Session;
  /** A drill has none, so nothing of it can be stored. */
  readonly #keeper: Keeper | undefined;
  #clock = 0;
  #frame = 0;
  #drawn = "";
  #hint: Setup | undefined;
  #attempt: Attempt | undefined;

  /** `continues` is the id of the recent game that this one takes up. */
  constructor(session: Session, continues?: string) {
    this.choices = session.choices();
    this.#session = session;
    this.#keeper = session.view().drill ? undefined : new Keeper(session, continues);
    this.#askOpponent();
  }

  /** For what changes nothing that is drawn. All else goes through `act`. */
  get session(): Pick<Session, "replay" | "uses" | "keysTo" | "advise"> {
    return this.#session;
  }

  /** Its id among the recent games, which is empty for a drill. */
  id(): string {
    return this.#keeper?.id ?? "";
  }

  scoreTable(): ScoreTable | undefined {
    return this.#keeper?.table;
  }

  picture(): Picture {
    const view = this.#session.view();
    if (view.awaitsGrade) this.#attempt ??= { replay: this.#session.replay() };
    else if (view.phase !== "objection") this.#attempt = undefined;
    return { ...view, hint: view.hasHint ? this.#hint : undefined, attempt: this.#attempt };
  }

  setTiming({ delay, interval, down }: Timing): void {
    this.#session.setKeyTiming(delay, interval, down);
  }

  setOpponentsPace(pace: number): void {
    this.#session.setOpponentsPace(pace);
  }

  /** Brings the game up to now, does something to it, and draws it. */
  act<T>(action: (session: Session) => T): T {
    this.#catchUp();
    const result = action(this.#session);
    this.#drawn = "";
    this.#show();
    return result;
  }

  press(key: Key): void {
    this.act((session) => session.press(key));
  }

  release(key: Key): void {
    this.act((session) => session.release(key));
  }

  interrupt(): void {
    this.act((session) => session.interrupt());
  }

  askForHint(): void {
    this.act((session) => {
      session.askForHint();
      this.#hint = session.hint();
    });
  }

  askForGradeAgain(): void {
    this.act(() => {
      this.#attempt = undefined;
    });
  }

  undo(): void {
    this.act((session) => {
      const { phase, canUndo } = session.view();
      // A game that has ended stays in the list as it ended.
      const branches = phase === "over" && canUndo;
      if (branches) this.#keeper?.save();
      session.undo();
      // After an objection, an undo brings a hint.
      if (canUndo) this.#hint = session.hint();
      if (branches) this.#keeper?.branch();
    });
  }

  #catchUp(): void {
    const now = Math.floor(performance.now());
    this.#session.advance(Math.max(0, Math.min(now - this.#clock, LONGEST_FRAME_MS)));
    this.#clock = now;
  }

  readonly #tick = (): void => {
    this.#frame = 0;
    this.#catchUp();
    this.#show();
  };

  #show(): void {
    const picture = this.picture();
    if (picture.phase === "running") {
      this.#frame ||= requestAnimationFrame(this.#tick);
      this.#askOpponent();
    } else {
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
      this.#keeper?.save();
    }
    // Most frames change only the clock, by less than can be seen. The rates are drawn with it.
    const clock = Math.floor(picture.game.clock / 100);
    const drawn = JSON.stringify(picture, (key, value) => (TIMED.has(key) ? clock : value));
    if (drawn !== this.#drawn) this.onChange(picture);
    this.#drawn = drawn;
  }

  #askOpponent(): void {
    const question = this.#session.takeOpponentsQuestion();
    if (!question) return;
    quick.ask("choose", question).then(
      (move) => this.#session.answerForOpponent(move),
      (cause) => {
        this.#session.returnOpponentsQuestion();
        this.interrupt();
        this.onProblem(cause);
      },
    );
  }
}
