// The game in play, with its keys and its hints.

import type { ComponentChildren, JSX, RefObject } from "preact";
import { nextPace } from "../engine";
import { capitalised, say } from "../words";
import { useAdvice } from "./advice";
import { Field, Well } from "./Field";
import { useKeyboard } from "./keyboard";
import { actionOf, type Command, isMove, type Keymap, keysOf } from "./keys";
import type { GameLoop, Picture } from "./loop";
import { TouchPad } from "./TouchPad";

interface Props {
  loop: GameLoop;
  picture: Picture;
  isShown: boolean;
  /** What has the focus during play. */
  well: RefObject<HTMLDivElement | null>;
  keymap: Keymap;
  /** The game's place in the high scores, from 1, or 0 if it has none. */
  place: number;
  pace: number;
  changePace: (change: (pace: number) => number) => void;
  restart: () => void;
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
  place,
  pace,
  changePace,
  restart,
  review,
  children,
}: Props): JSX.Element {
  const { phase, game, opponent } = picture;
  const advice = useAdvice(loop, picture.hint);
  const move = advice?.move;
  const keys = move && loop.session.keysTo(move.shown);
  const status =
    phase === "over" ? say(`status-${picture.status}`) : phase === "paused" && say("status-paused");
  const placing = place > 0 && say("scores-place", { place });
  const inPlay = (action: () => void) => (): void => {
    well.current?.focus({ preventScroll: true });
    action();
  };
  const isInPlay = phase === "running" || phase === "waiting";
  const isStopped = phase === "paused" || phase === "over";
  const pause = (): void => loop.act((session) => session.pause());
  const goOn = (): void => loop.act((session) => session.goOn());
  const startAgain = (): void => {
    if (loop.act((session) => session.askToRestart())) restart();
  };
  const stepPace = (faster: boolean) => (): void => changePace((pace) => nextPace(pace, faster));
  const commands: Partial<Record<Command, () => void>> = {
    hint: () => loop.askForHint(),
    undo: () => loop.undo(),
    pause: () => loop.act((session) => session.pauseOrGoOn()),
    restart: startAgain,
    ...(opponent && { faster: stepPace(true), slower: stepPace(false) }),
  };
  const fixed: Record<string, () => void> = {
    Escape: pause,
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
        <Field view={picture} pace={pace}>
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
              <Well game={game} hint={move?.shown} />
            </div>
            <div class="banner" hidden={isInPlay}>
              {status && <strong>{status}</strong>}
              {placing && <p class="small">{placing}</p>}
              {phase === "over" ? (
                <button type="button" class="primary" onClick={review}>
                  {say("play-review")}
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
          {status} {placing} {move?.name} {advice?.text}
        </p>
        <TouchPad loop={loop} />
      </div>
      <div class="stack">
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a click here must not take the focus, which would pause the game */}
        <div class="row actions" onMouseDown={(event) => event.preventDefault()}>
          <button
            type="button"
            aria-disabled={phase === "over"}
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
          <button type="button" aria-disabled={!isInPlay} onClick={inPlay(pause)}>
            {say("play-pause")}
          </button>
          <button type="button" onClick={startAgain}>
            {say("play-new")}
          </button>
        </div>
        <div
          class={advice ? "card hint advice" : "card hint"}
          hidden={!advice && phase !== "waiting"}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls
          tabIndex={0}
        >
          {move && <h2>{capitalised(move.name)}</h2>}
          {keys && (
            <p class="small" data-keys>
              {say("keys-to-press", { keys })}
            </p>
          )}
          {advice && <p>{advice.text}</p>}
          {phase === "waiting" && <p class="small">{say("play-waiting")}</p>}
        </div>
        <div class="stack options">{children}</div>
      </div>
    </div>
  );
}
