// Changes to a stack's rows, which are top first, in `.` and `#`.

import type { Setup } from "../engine";
import { type Cell, range } from "../parts/cells";

/** Empty rows on top are no part of a stack. */
function trimmed(rows: string[]): string[] {
  const top = rows.findIndex((row) => row.includes("#"));
  return top < 0 ? [] : rows.slice(top);
}

export function painted(rows: string[], width: number, [x, y]: Cell, fills: boolean): string[] {
  const all = [...range(Math.max(0, y + 1 - rows.length)).map(() => ".".repeat(width)), ...rows];
  return trimmed(
    all.map((row, index) =>
      index === all.length - 1 - y
        ? `${row.slice(0, x)}${fills ? "#" : "."}${row.slice(x + 1)}`
        : row,
    ),
  );
}

/** A row that has been emptied is no longer garbage, whatever is painted there next. */
export function withRows(setup: Setup, rows: string[]): Setup {
  const garbageRows = setup.garbageRows.filter((y) => rows.at(-1 - y)?.includes("#"));
  return { ...setup, rows, garbageRows };
}

export function withWidth(rows: string[], width: number): string[] {
  return trimmed(rows.map((row) => row.slice(0, width).padEnd(width, ".")));
}

export function filledCells(rows: string[]): number {
  return rows.join("").replaceAll(".", "").length;
}
