// Place some known pieces, and then see what the greedy bot and the best plan make of them.

import type { JSX, TargetedMouseEvent } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { writeLink } from "../engine";
import { useStore } from "../hooks";
import { Board } from "../parts/Board";
import { IconButton } from "../parts/Icon";
import { PieceIcon } from "../parts/PieceIcon";
import { useShared } from "../parts/Shared";
import { SideBySide } from "../parts/SideBySide";
import { aimAt, drop, newPuzzle, shift, startAgain, takeBack, turn, viewOf } from "../state/puzzle";
import { say } from "../words";
import { useBest } from "../workers/apart";

const KEYS: Record<string, () => void> = {
  ArrowLeft: () => shift(-1),
  ArrowRight: () => shift(1),
  ArrowUp: turn,
  ArrowDown: drop,
  Backspace: takeBack,
};

function press(event: KeyboardEvent): void {
  const act = KEYS[event.key];
  if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
  // The lesson above has the same keys.
  event.stopPropagation();
  event.preventDefault();
  act();
}

export function Puzzle(): JSX.Element {
  const puzzle = useStore("puzzle");
  const { setup, aims, origin } = puzzle;
  const { rows, lines, landed, left } = viewOf(puzzle);
  const question = useMemo(() => (left ? undefined : { setup, aims }), [setup, aims, left]);
  const answer = useBest(question);
  const [shared, share] = useShared(setup);
  const board = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (origin === "link") board.current?.focus();
  }, [origin, setup]);

  // Enter and Space click too, but with no place.
  const click = ({ detail, clientX, currentTarget }: TargetedMouseEvent<HTMLElement>): void => {
    const box = currentTarget.getBoundingClientRect();
    if (detail === 0) drop();
    else aimAt(Math.floor(((clientX - box.left) / box.width) * setup.width));
  };
  const where = landed ? `${left[0]}: ${landed.name}.` : left && say("puzzle-too-high");

  return (
    <section aria-labelledby="puzzle-title">
      <div class="heading">
        <h2 id="puzzle-title">{say("puzzle-title")}</h2>
        <p>{say("puzzle-lead")}</p>
      </div>
      <div class="card puzzle">
        <div class="stack">
          <button
            ref={board}
            type="button"
            class="puzzle-board"
            aria-label={say("puzzle-keys")}
            onKeyDown={press}
            onClick={click}
          >
            <Board
              width={setup.width}
              height={setup.height}
              rows={rows}
              pieces={[{ shown: landed?.shown, look: "solid" }]}
              fullRows={landed?.fullRows}
            />
          </button>
          <div class="row centred">
            <IconButton
              icon="left"
              label={say("puzzle-left")}
              isIdle={!left}
              onClick={() => shift(-1)}
            />
            <IconButton icon="turn" label={say("puzzle-turn")} isIdle={!left} onClick={turn} />
            <IconButton
              icon="right"
              label={say("puzzle-right")}
              isIdle={!left}
              onClick={() => shift(1)}
            />
            <IconButton icon="drop" label={say("puzzle-drop")} isIdle={!landed} onClick={drop} />
          </div>
        </div>
        <div class="stack">
          {left && (
            <>
              <div class="row puzzle-queue">
                {[...left].map((letter, at) => (
                  <PieceIcon key={`${left.length - at}`} letter={letter} />
                ))}
              </div>
              <p role="status">
                {say("best-rows", { rows: lines })} {where}
              </p>
              <p class="small">{say("puzzle-keys")}</p>
            </>
          )}
          {question && !answer?.value && (
            <p role="status">{answer?.problem ?? say("best-searching")}</p>
          )}
          {answer?.value && <SideBySide best={answer.value} width={setup.width} />}
          <div class="row">
            <button type="button" aria-disabled={aims.length === 0} onClick={takeBack}>
              {say("puzzle-back")}
            </button>
            <button type="button" aria-disabled={aims.length === 0} onClick={startAgain}>
              {say("puzzle-again")}
            </button>
            <button type="button" onClick={newPuzzle}>
              {say("puzzle-new")}
            </button>
            <button
              type="button"
              onClick={() => share(new URL(`#learn?${writeLink(setup)}`, location.href).href)}
            >
              {say("puzzle-share")}
            </button>
          </div>
          {shared}
        </div>
      </div>
    </section>
  );
}
