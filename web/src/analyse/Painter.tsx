// The board that the reader paints, by pointer or by keyboard.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ruleSetOf } from "../catalogue";
import type { Scene, Setup } from "../engine";
import { Board, rowsFor } from "../parts/Board";
import { type Cell, isFilled, range, SIDE } from "../parts/cells";
import { say } from "../words";
import { painted } from "./rows";

const ARROWS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

interface Props {
  setup: Setup;
  /** The placement that is pointed at, and the best one if that is another. */
  scene: Scene | undefined;
  best: Scene | undefined;
  /** The cells that the reason is about. */
  marks: Cell[] | undefined;
  isLarge: boolean;
  paint: (rows: string[], amends: boolean) => void;
}

/** The cells from one to another, since a fast pointer skips some. */
function line(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  const along = (axis: 0 | 1, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return range(steps + 1).map((step) => [along(0, step), along(1, step)]);
}

export function Painter({ setup, scene, best, marks, isLarge, paint }: Props): JSX.Element {
  const { width, height, rows } = setup;
  const [wanted, setCursor] = useState<Cell>([0, 0]);
  const stroke = useRef<
    { last: Cell; fills: boolean; rows: string[]; hasBegun: boolean } | undefined
  >(undefined);
  const top = Math.max(height, rows.length, scene ? rowsFor([scene], 0) - 1 : 0);
  const within = ([x, y]: Cell): Cell => [
    Math.max(0, Math.min(width - 1, x)),
    Math.max(0, Math.min(Math.max(height, rows.length) - 1, y)),
  ];
  const cursor = within(wanted);

  const cellAt = (event: PointerEvent & { currentTarget: Element }): Cell => {
    const toBoard = event.currentTarget.querySelector("svg")?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return [Math.floor(x / SIDE), Math.floor(-y / SIDE)];
  };
  const drawTo = (cell: Cell): void => {
    const now = stroke.current;
    if (!now) return;
    now.rows = line(now.last, cell).reduce(
      (rows, cell) => painted(rows, width, cell, now.fills),
      now.rows,
    );
    now.last = cell;
    setCursor(cell);
    paint(now.rows, now.hasBegun);
    now.hasBegun = true;
  };
  const hasGarbage = ruleSetOf(setup.rules)?.hasGarbage;
  const onKey = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow) setCursor(within([cursor[0] + arrow[0], cursor[1] + arrow[1]]));
    else if (event.key === " " || event.key === "Enter")
      paint(painted(rows, width, cursor, !isFilled(rows, cursor)), false);
    else return;
    event.preventDefault();
  };

  return (
    <>
      <div
        class={isLarge ? "painter large" : "painter"}
        style={{ "--columns": width + 1 }}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, as its role says
        tabIndex={0}
        aria-label={say("board-label", { width, height })}
        aria-describedby="painter-help"
        onKeyDown={onKey}
        onPointerDown={(event) => {
          const cell = cellAt(event);
          if (event.button !== 0 || `${within(cell)}` !== `${cell}`) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          stroke.current = { last: cell, fills: !isFilled(rows, cell), rows, hasBegun: false };
          // A finger may be about to scroll, so it paints when it lifts or goes sideways.
          if (event.pointerType !== "touch") drawTo(cell);
        }}
        onPointerMove={(event) => {
          const cell = within(cellAt(event));
          if (stroke.current?.hasBegun || (!isLarge && cell[0] !== stroke.current?.last[0]))
            drawTo(cell);
        }}
        onPointerUp={() => stroke.current && drawTo(stroke.current.last)}
        onLostPointerCapture={() => {
          stroke.current = undefined;
        }}
      >
        <Board
          width={width}
          height={height}
          above={top - height}
          rows={rows}
          pieces={[
            { shown: scene?.shown, look: "solid" },
            { shown: best?.shown, look: "outline" },
          ]}
          marks={marks}
          fullRows={scene?.fullRows}
          incoming={hasGarbage ? setup.incoming : 0}
          hasIndices
        >
          <rect
            class="cursor"
            x={cursor[0] * SIDE}
            y={-(cursor[1] + 1) * SIDE}
            width={SIDE}
            height={SIDE}
            rx={2}
          />
        </Board>
      </div>
      <p class="unseen" aria-live="polite">
        {say(isFilled(rows, cursor) ? "analyse-filled" : "analyse-empty", {
          row: height - 1 - cursor[1],
          column: cursor[0],
        })}
      </p>
      <p class="small centred" id="painter-help">
        {say("analyse-paint")}
      </p>
    </>
  );
}
