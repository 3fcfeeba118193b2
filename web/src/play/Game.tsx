// The game in play, with its keys and its hints.

import type { ComponentChildren, JSX, RefObject } from "preact";
import { nextPace } from "../engine";
import { capitalised, say } from "../words";
import { useAdvice } from "./advice";
import { Field, Well } from "./Field";
import { useKeyboard } from "./keyboard";
import { keyOf } from "./keys";
import type { GameLoop, Picture } from "./loop";
import { TouchPad } from "./TouchPad";

interface Props {
  loop: GameLoop;
  picture: Picture;
  isShown: boolean;
  /** What has the focus during play. */
  well: RefObject<HTMLDivElement | null>;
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
  const commands: Record<string, () => void> = {
    h: () => loop.askForHint(),
    u: () => loop.undo(),
    p: () => loop.act((session) => session.pauseOrGoOn()),
    escape: pause,
    enter: phase === "over" ? review : goOn,
    r: startAgain,
    ...(opponent && { "+": stepPace(true), "=": stepPace(true), "-": stepPace(false) }),
  };
  useKeyboard(
    isShown,
    (event) => {
      const [key, command] = [keyOf(event), commands[event.key.toLowerCase()]];
      // Away from a game that is stopped, the arrows and Space scroll the page.
      if (!command && (!key || (isStopped && event.target !== well.current))) return false;
      if (key && !loop.session.uses(key)) return false;
      if (event.repeat) return true;
      well.current?.focus();
      if (key) loop.press(key);
      command?.();
      return true;
    },
    (event) => {
      const key = keyOf(event);
      if (key) loop.release(key);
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
              aria-label={say("play-field")}
              data-phase={phase}
              onBlur={() => loop.interrupt()}
            >
              <Well game={game} hint={move?.shown} />
            </div>
            <div class="banner" hidden={isInPlay}>
              {status && <strong>{status}</strong>}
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
          {status} {move?.name} {advice?.text}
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
