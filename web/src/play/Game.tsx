// The game in play, with its keys, its touch buttons and its hints.

import type { ComponentChildren, JSX, RefObject } from "preact";
import type { Analysis, Key, Setup } from "../engine";
import { quick } from "../engine/helpers";
import { useAnswer } from "../hooks";
import { Icon } from "../parts/Icon";
import { capitalised, say } from "../words";
import { Field, Well } from "./Field";
import { bindingsFor, keyOf } from "./keys";
import type { Picture, Table } from "./table";

interface Props {
  table: Table;
  picture: Picture;
  /** What has the focus during play. */
  well: RefObject<HTMLDivElement | null>;
  restart: () => void;
  review: () => void;
  /** The settings. */
  children: ComponentChildren;
}

const TOUCH_ORDER: Key[] = ["hold", "turnBack", "turn", "drop", "left", "down", "right"];

const analyse = (setup: Setup): Promise<Analysis> => quick.ask("analyse", setup);

export function Game({
  table,
  picture: { phase, game, opponent, hint },
  well,
  restart,
  review,
  children,
}: Props): JSX.Element {
  const answer = useAnswer(hint, analyse);
  const advice = hint && answer?.question === hint ? answer : undefined;
  const move = advice?.value?.moves[advice.value.ranking[0] ?? -1];
  const keys = move && table.keysTo(move.scene.shown);
  const status =
    phase === "over" ? say(`status-${game.status}`) : phase === "paused" && say("status-paused");
  const inPlay = (action: () => void) => (): void => {
    well.current?.focus();
    action();
  };
  const toggle = (): void => (phase === "running" ? table.pause() : table.run());
  // One slip of a finger only pauses a game.
  const startAgain = (): void =>
    phase === "running" && game.pieces > 0 ? table.pause() : restart();
  const commands: Record<string, () => void> = {
    h: () => table.hint(),
    u: () => table.undo(),
    p: toggle,
    escape: () => table.pause(),
    enter: () => (phase === "over" ? review() : table.run()),
    r: startAgain,
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [key, command] = [keyOf(event), commands[event.key.toLowerCase()]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(key || command)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (key) table.press(key);
    command?.();
  };
  const touch = TOUCH_ORDER.filter((key) =>
    bindingsFor(game.modern).some((binding) => binding.key === key),
  );

  return (
    <div class="play">
      <div class="table">
        <Field game={game} opponent={opponent}>
          <div class="well-box">
            <div
              ref={well}
              role="application"
              // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, as its role says
              tabIndex={0}
              aria-label={say("play-field")}
              data-phase={phase}
              onKeyDown={onKeyDown}
              onKeyUp={(event) => {
                const key = keyOf(event);
                if (key) table.release(key);
              }}
              onBlur={() => table.pause()}
            >
              <Well game={game} hint={move?.scene.shown} />
            </div>
            <div class="banner" hidden={phase === "running" || phase === "waiting"}>
              {status && <strong>{status}</strong>}
              {phase === "over" ? (
                <button type="button" class="primary" onClick={review}>
                  {say("play-review")}
                </button>
              ) : (
                <button type="button" class="primary" onClick={inPlay(() => table.run())}>
                  {say(phase === "ready" ? "play-start" : "play-resume")}
                </button>
              )}
            </div>
          </div>
        </Field>
        {/* Always there, since a region that appears with its text may not be read out. */}
        <p class="unseen" role="status">
          {status} {move?.scene.name} {advice?.value?.reason}
        </p>
        <div class="touch">
          {touch.map((key) => (
            <button
              key={key}
              type="button"
              tabIndex={-1}
              style={{ gridArea: key }}
              aria-label={say(`key-${key}`)}
              onMouseDown={(event) => event.preventDefault()}
              onContextMenu={(event) => event.preventDefault()}
              onPointerDown={(event) => {
                event.currentTarget.setPointerCapture(event.pointerId);
                table.press(key);
              }}
              onLostPointerCapture={() => table.release(key)}
              onClick={(event) => {
                // A screen reader clicks with no pointer.
                if (event.detail > 0) return;
                table.press(key);
                table.release(key);
              }}
            >
              <Icon name={key} />
            </button>
          ))}
        </div>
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
          <button type="button" aria-disabled={phase !== "running"} onClick={() => table.pause()}>
            {say("play-pause")}
          </button>
          <button type="button" onClick={startAgain}>
            {say("play-new")}
          </button>
        </div>
        <div class="card hint" hidden={!hint && phase !== "waiting"}>
          {move && <h2>{capitalised(move.scene.name)}</h2>}
          {hint && <p>{advice?.value?.reason ?? advice?.problem ?? say("thinking")}</p>}
          {keys && (
            <p class="small" data-keys>
              {say("keys-to-press", { keys })}
            </p>
          )}
          {phase === "waiting" && <p class="small">{say("play-waiting")}</p>}
        </div>
        {children}
      </div>
    </div>
  );
}
