import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene, Shown } from "../engine";
import { say } from "../words";
import { byMark, type Cell, colourOf, isFilled, range, SIDE, squares } from "./cells";

export interface Laid {
  shown: Shown | null | undefined;
  look: "solid" | "ghost" | "outline";
  /** A piece glides to its new place while this stays the same. */
  glide?: string | number;
}

interface Props {
  width: number;
  height: number;
  /** The stack, top first. */
  rows: string[];
  pieces?: Laid[];
  fullRows?: number[];
  /** The cells that the coach's words are about. */
  marks?: Cell[];
  /** The rows shown above the board. */
  above?: number;
  /** The rows of garbage on their way, which a bar at the left wall shows. */
  incoming?: number;
  hasIndices?: boolean;
  isMatrix?: boolean;
  label?: string;
  children?: ComponentChildren;
}

export function Board(props: Props): JSX.Element {
  const {
    width,
    height,
    rows,
    pieces = [],
    fullRows = [],
    above = 0,
    hasIndices,
    isMatrix,
  } = props;
  const all = useMemo(
    () => range(width * height).map((at): Cell => [at % width, Math.floor(at / width)]),
    [width, height],
  );
  const grid = useMemo(() => squares(all), [all]);
  const stack = useMemo(() => [...byMark(rows)].filter(([mark]) => mark !== "."), [rows]);
  const indices = useMemo(
    () => hasIndices && <Indices width={width} height={height} />,
    [hasIndices, width, height],
  );
  const pending = Math.min(props.incoming ?? 0, height) * SIDE;
  const margin = hasIndices ? SIDE : 0;
  const box = [
    -margin - 2,
    -(height + above) * SIDE - 2,
    width * SIDE + margin + 4,
    (height + above) * SIDE + margin + 4,
  ];
  const isOne = (cell: Cell): boolean =>
    isFilled(rows, cell) ||
    pieces.some(
      ({ shown, look }) =>
        look === "solid" && shown?.cells.some(([x, y]) => x === cell[0] && y === cell[1]),
    );

  return (
    <svg
      class="board"
      viewBox={box.join(" ")}
      style={{ "--ratio": `${box[2]} / ${box[3]}` }}
      role="img"
      aria-label={props.label ?? say("board-label", { width, height })}
    >
      <rect
        class="well"
        x={-1.5}
        y={-height * SIDE - 1.5}
        width={width * SIDE + 3}
        height={height * SIDE + 3}
        rx={3}
      />
      <path class="cells grid" d={grid} />
      {stack.map(([mark, cells]) => (
        <path
          key={mark}
          class={mark === "=" ? "cells going" : "cells"}
          d={squares(cells)}
          style={{ color: colourOf(mark) }}
        />
      ))}
      {pieces.map(
        ({ shown, look, glide = "" }) =>
          shown && (
            <Piece
              key={`${look}${shown.piece}${shown.rotation}${glide}`}
              shown={shown}
              look={look}
            />
          ),
      )}
      {fullRows.map((y) => (
        <rect
          key={y}
          class="full"
          x={-0.5}
          y={-(y + 1) * SIDE}
          width={width * SIDE + 1}
          height={SIDE}
          rx={2}
        />
      ))}
      {!!props.marks?.length && <Marks cells={props.marks} />}
      {pending > 0 && (
        <rect class="pending" x={-2} y={-pending} width={2.5} height={pending} rx={1} />
      )}
      {isMatrix &&
        range(height).map((y) => (
          <MatrixRow
            key={y}
            y={y}
            digits={range(width)
              .map((x) => Number(isOne([x, y])))
              .join("")}
          />
        ))}
      {indices}
      {props.children}
    </svg>
  );
}

function Piece({ shown, look }: { shown: Shown; look: Laid["look"] }): JSX.Element {
  const cells = shown.cells.map(([x, y]): Cell => [x - shown.column, y - shown.y]);
  const transform = `translate(${shown.column * SIDE}px, ${-shown.y * SIDE}px)`;
  return (
    <path
      class={`cells piece ${look}`}
      d={squares(cells)}
      style={{ color: colourOf(shown.piece), transform }}
    />
  );
}

/** A ring with a halo, which shows by its shape on an empty cell and on a filled one. */
function Marks({ cells }: { cells: Cell[] }): JSX.Element {
  const rings = cells
    .map(([x, y]) => `M${x * SIDE + 2.5} ${-(y + 0.5) * SIDE}a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0-5 0z`)
    .join("");
  return (
    <g class="marks">
      <path d={rings} />
      <path d={rings} />
    </g>
  );
}

/** All the zeros of a row are one element, and so are its ones. One for each cell draws too slowly. */
function MatrixRow({ y, digits }: { y: number; digits: string }): JSX.Element {
  return useMemo(() => {
    const all = (digit: string, look: string): JSX.Element => {
      const places = [...digits].flatMap((own, x) => (own === digit ? (x + 0.5) * SIDE : []));
      return (
        <text class={look} x={places.join(" ") || 0} y={-(y + 0.5) * SIDE}>
          {digit.repeat(places.length)}
        </text>
      );
    };
    return (
      <>
        {all("0", "zero")}
        {all("1", "one")}
      </>
    );
  }, [y, digits]);
}

function Indices({ width, height }: { width: number; height: number }): JSX.Element {
  return (
    <g class="indices">
      {range(width).map((x) => (
        <text key={`x${x}`} x={(x + 0.5) * SIDE} y={0.7 * SIDE}>
          {x}
        </text>
      ))}
      {range(height).map((y) => (
        <text key={`y${y}`} x={-0.7 * SIDE} y={-(y + 0.5) * SIDE}>
          {height - 1 - y}
        </text>
      ))}
    </g>
  );
}

/** The rows that some moves need to be seen, with one to spare. */
export function rowsFor(scenes: Scene[], least: number): number {
  const tops = scenes.flatMap(({ rows, shown }) => [
    rows.length,
    ...shown.cells.map(([, y]) => y + 1),
  ]);
  return Math.max(least, ...tops.map((top) => top + 1));
}

interface StillProps extends Omit<Props, "rows" | "pieces" | "fullRows" | "children"> {
  scene: Scene;
  caption: ComponentChildren;
}

/** One move on its board, with a caption. */
export function Still({ scene, caption, ...board }: StillProps): JSX.Element {
  return (
    <figure class="still">
      <Board
        label={scene.name}
        {...board}
        rows={scene.rows}
        pieces={[{ shown: scene.shown, look: "solid" }]}
        fullRows={scene.fullRows}
      />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
