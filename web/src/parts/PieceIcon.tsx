import type { JSX } from "preact";
import { catalogue } from "../catalogue";
import { colourOf, SIDE, squares } from "./cells";

/** A piece by itself, in the middle of a box of four cells by two. */
export function PieceIcon({ letter }: { letter: string }): JSX.Element {
  const cells = catalogue().pieces.find((piece) => piece.letter === letter)?.cells ?? [];
  const span = (axis: 0 | 1): number =>
    SIDE * (1 + Math.max(0, ...cells.map((cell) => cell[axis])));
  const box = `${span(0) / 2 - 2 * SIDE} ${-span(1) / 2 - SIDE} ${4 * SIDE} ${2 * SIDE}`;
  return (
    <svg class="piece-icon" viewBox={box} role="img" aria-label={letter || "-"}>
      <path class="cells" d={squares(cells)} style={{ color: colourOf(letter) }} />
    </svg>
  );
}
