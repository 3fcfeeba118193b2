// The game in play, with its keys and its hints.

import type { ComponentChildren, JSX, RefObject } from "preact";
import { capitalised, say } from "../words";
import { useAdvice } from "./advice";
import { Field, Well } from "./Field";
import { useKeyboard } from "./keyboard";
import { keyOf } from "./keys";
import { faster, slower } from "./pace";
import { TouchPad } from "./TouchPad";
import type { Picture, Table } from "./table";

interface Props {
  table: Table;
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
  table,
  picture: { phase, game, opponent, hint },
  isShown,
  well,
  pace,
  changePace,
  restart,
  review,
  children,
}: Props): JSX.Element {
  const advice = useAdvice(hint, game);
  const move = advice?.move;
  const keys = move && table.keysTo(move.shown);
  const status =
    phase === "over" ? say(`status-${game.status}`) : phase === "paused" && say("status-paused");
  const inPlay = (action: () => void) => (): void => {
    well.current?.focus({ preventScroll: true });
    action();
  };
  const isInPlay = phase === "running" || phase === "waiting";
  const isStopped = phase === "paused" || phase === "over";
  const pause = (): void => {
    if (isInPlay) table.pause();
  };
  // One slip of a finger only pauses a game.
  const startAgain = (): void => (isStopped || game.pieces === 0 ? restart() : table.pause());
  const commands: Record<string, () => void> = {
    h: () => table.hint(),
    u: () => table.undo(),
    p: () => (isInPlay ? table.pause() : table.resume()),
    escape: pause,
    enter: () => (phase === "over" ? review() : table.resume()),
    r: startAgain,
    ...(opponent && {
      "+": () => changePace(faster),
      "=": () => changePace(faster),
      "-": () => changePace(slower),
    }),
  };
  useKeyboard(
    isShown,
    (event) => {
      const [key, command] = [keyOf(event), commands[event.key.toLowerCase()]];
      // Away from a game that is stopped, the arrows and Space scroll the page.
      if (!command && (!key || (isStopped && event.target !== well.current))) return false;
      if (event.repeat) return true;
      well.current?.focus();
      if (key) table.press(key);
      command?.();
      return true;
    },
    (event) => {
      const key = keyOf(event);
      if (key) table.release(key);
    },
  );

  return (
    <div class="play">
      <div class="table">
        <Field game={game} opponent={opponent} pace={pace}>
          <div class="well-box">
            <div
              ref={well}
              role="application"
              // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, as its role says
              tabIndex={0}
              aria-label={say("play-field")}
              data-phase={phase}
              onBlur={() => table.interrupt()}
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
                <button type="button" class="primary" onClick={inPlay(() => table.resume())}>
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
        <TouchPad table={table} isModern={game.modern} />
      </div>
      <div class="stack">
        {/* biome-ignore lint/a11y/noStaticElementInteractions: a click here must not take the focus, which would pause the game */}
        <div class="row actions" onMouseDown={(event) => event.preventDefault()}>
          <button
            type="button"
            aria-disabled={phase === "over"}
            onClick={inPlay(() => table.hint())}
          >
            {say("play-hint")}
          </button>
          <button
            type="button"
            aria-disabled={!!opponent || game.pieces === 0}
            onClick={inPlay(() => table.undo())}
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
