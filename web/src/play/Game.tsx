// The game in play, with its keys and its hints.

import type { ComponentChildren, JSX, RefObject } from "preact";
import { nextPace } from "../engine";
import { useStore } from "../hooks";
import { isMenuOrSlider, useKeyboard } from "../parts/keyboard";
import { describeStep } from "../parts/Plan";
import { changePace } from "../state/game";
import { state } from "../state/store";
import { say } from "../words";
import { useWord } from "./advice";
import { CoachCard, progressOf, startsFromAPosition } from "./CoachCard";
import { Field, Well } from "./Field";
import { actionOf, type Command, isMove, keysOf } from "./keys";
import type { GameLoop, Picture } from "./loop";
import { useReading } from "./reading";
import { TouchPad } from "./TouchPad";

interface Props {
  loop: GameLoop;
  picture: Picture;
  isShown: boolean;
  /** What has the focus during play. */
  well: RefObject<HTMLDivElement | null>;
  /** The game's place in the high scores, from 1, or 0 if it has none. */
  place?: number;
  /** A drill is not begun again. */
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
  place = 0,
  restart,
  review,
  children,
}: Props): JSX.Element {
  const { phase, game, opponent, drill } = picture;
  const { keymap, pace } = useStore("game");
  const cannotScore = picture.isAssisted && !!loop.scoreTable();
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
  const hasBanner = isStopped || (phase === "ready" && !startsFromAPosition(picture));
  const pause = (): void => loop.act((session) => session.pause());
  const goOn = (): void => loop.act((session) => session.goOn());
  const startAgain = (): void => {
    if (loop.act((session) => session.askToRestart())) restart?.();
  };
  const stepPace = (faster: boolean) => (): void => changePace(nextPace(state().game.pace, faster));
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
      // A menu would take a key of the game for a choice, so it never gets one that comes here.
      const isOnAMenu = isMenuOrSlider(event.target);
      const isElsewhere = event.target !== well.current;
      // Away from a game that is stopped, the arrows and Space scroll the page.
      if (!command && (!key || (isStopped && isElsewhere && !isOnAMenu))) return false;
      // Among the controls, Shift is the start of Shift-Tab.
      if (event.key === "Shift" && isElsewhere) return false;
      if (key && !loop.session.uses(key)) return isOnAMenu;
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
        <Field view={picture} pace={pace} cannotScore={cannotScore} preview={reading.preview}>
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
        <div class="stack options">
          <p class={cannotScore ? "small" : "unseen"} role="status">
            {cannotScore && say("play-assisted")}
          </p>
          {children}
        </div>
      </div>
    </div>
  );
}
