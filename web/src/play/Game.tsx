// The game in play, with its keys and its hints.

import type { ComponentChildren, JSX, RefObject } from "preact";
import { nextPace } from "../engine";
import { useKeyboard } from "../parts/keyboard";
import { describeStep } from "../parts/Plan";
import { say } from "../words";
import { useWord } from "./advice";
import { CoachCard, progressOf } from "./CoachCard";
import { Field, Well } from "./Field";
import { actionOf, type Command, isMove, type Keymap, keysOf } from "./keys";
import type { GameLoop, Picture } from "./loop";
import { useReading } from "./reading";
import { TouchPad } from "./TouchPad";

interface Props {
  loop: GameLoop;
  picture: Picture;
  isShown: boolean;
  /** What has the focus during play. */
  well: RefObject<HTMLDivElement | null>;
  keymap: Keymap;
  /** The game's place in the high scores, from 1, or 0 if it has none. */
  place?: number;
  /** A drill has no opponent, and is not begun again. */
  pace?: number;
  changePace?: (change: (pace: number) => number) => void;
  restart?: () => void;
  /** Opens the game's review or, from a drill, goes back to it. */
  review: () => void;
  /** The settings. */
  children: ComponentChildren;
}

export function Game({
  loop,
  picture,
  isShown,
  well,
  keymap,
  place = 0,
  pace = 0,
  changePace,
  restart,
  review,
  children,
}: Props): JSX.Element {
  const { phase, game, opponent, drill } = picture;
  const word = useWord(loop, picture);
  const reading = useReading(word, phase === "running");
  const hint = word?.move && reading.pages[0]?.step;
  const status =
    phase === "over" ? say(`status-${picture.status}`) : phase === "paused" && say("status-paused");
  const placing = place > 0 && say("scores-place", { place });
  const inPlay = (action: () => void) => (): void => {
    well.current?.focus({ preventScroll: true });
    action();
  };
  const isInPlay = phase === "running" || phase === "waiting";
  const isStopped = phase === "paused" || phase === "over";
  // A banner would cover the position that is to be thought about.
  const hasBanner = isStopped || (phase === "ready" && !drill);
  const pause = (): void => loop.act((session) => session.pause());
  const goOn = (): void => loop.act((session) => session.goOn());
  const startAgain = (): void => {
    if (loop.act((session) => session.askToRestart())) restart?.();
  };
  const stepPace = (faster: boolean) => (): void => changePace?.((pace) => nextPace(pace, faster));
  const commands: Partial<Record<Command, () => void>> = {
    hint: () => loop.askForHint(),
    undo: () => loop.undo(),
    pause: () => loop.act((session) => session.pauseOrGoOn()),
    restart: startAgain,
    planBack: () => reading.goTo(reading.at - 1),
    planOn: () => reading.goTo(reading.at + 1),
    figures: reading.toggleFigures,
    ...(opponent && { faster: stepPace(true), slower: stepPace(false) }),
  };
  const fixed: Record<string, () => void> = {
    Escape: drill ? review : pause,
    Enter: phase === "over" ? review : goOn,
  };
  useKeyboard(
    isShown,
    (event) => {
      const action = actionOf(keymap, event);
      const key = action && isMove(action) ? action : undefined;
      const command =
        fixed[event.key] ?? (action && !isMove(action) ? commands[action] : undefined);
      const isElsewhere = event.target !== well.current;
      // Away from a game that is stopped, the arrows and Space scroll the page.
      if (!command && (!key || (isStopped && isElsewhere))) return false;
      // Among the controls, Shift is the start of Shift-Tab.
      if (event.key === "Shift" && isElsewhere) return false;
      if (key && !loop.session.uses(key)) return false;
      if (event.repeat) return true;
      well.current?.focus();
      if (key) loop.press(key);
      command?.();
      return true;
    },
    (event) => {
      const action = actionOf(keymap, event);
      if (action && isMove(action)) loop.release(action);
    },
  );

  return (
    <div class="play">
      <div class="table">
        <Field view={picture} pace={pace} preview={reading.preview}>
          <div class="well-box">
            <div
              ref={well}
              role="application"
              // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, as its role says
              tabIndex={0}
              aria-label={say("play-field", {
                left: keysOf(keymap, "left"),
                right: keysOf(keymap, "right"),
                drop: keysOf(keymap, "drop"),
              })}
              data-phase={phase}
              onBlur={() => loop.interrupt()}
            >
              <Well
                game={game}
                hint={hint}
                preview={reading.preview}
                hasIndices={reading.needsNumbers}
              />
            </div>
            <div class="banner" hidden={!hasBanner}>
              {status && <strong>{status}</strong>}
              {placing && <p class="small">{placing}</p>}
              {phase === "over" ? (
                <button type="button" class="primary" onClick={review}>
                  {say(drill ? "drill-back" : "play-review")}
                </button>
              ) : (
                <button type="button" class="primary" onClick={inPlay(goOn)}>
                  {say(phase === "ready" ? "play-start" : "play-resume")}
                </button>
              )}
            </div>
          </div>
        </Field>
        {/* Always there, since a region that appears with its text may not be read out. */}
        <p class="unseen" role="status">
          {status} {placing} {progressOf(picture)} {word?.objection?.gradeName}{" "}
          {hint && describeStep(hint)} {word?.text}
        </p>
        <TouchPad loop={loop} />
      </div>
      <div class="stack">
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a click here must not take the focus, which would pause the game */}
        <div class="row actions" onMouseDown={(event) => event.preventDefault()}>
          <button
            type="button"
            aria-disabled={phase === "over" || phase === "objection"}
            onClick={inPlay(() => loop.askForHint())}
          >
            {say("play-hint")}
          </button>
          <button
            type="button"
            aria-disabled={!picture.canUndo}
            onClick={inPlay(() => loop.undo())}
          >
            {say("undo")}
          </button>
          {phase === "objection" ? (
            <button type="button" class="primary" onClick={inPlay(goOn)}>
              {say("play-resume")}
            </button>
          ) : (
            <button type="button" aria-disabled={!isInPlay} onClick={inPlay(pause)}>
              {say("play-pause")}
            </button>
          )}
          <button type="button" onClick={drill ? review : startAgain}>
            {say(drill ? "review-title" : "play-new")}
          </button>
        </div>
        <CoachCard loop={loop} picture={picture} word={word} reading={reading} />
        <div class="stack options">{children}</div>
      </div>
    </div>
  );
}
