/** A cell as `[x, y]`, from the left wall and the floor. */
export type Cell = [number, number];

/** The side of a cell in a drawing. Its floor is at 0, and up is negative. */
export const SIDE = 10;

/** Cells as one path. A stroke of their colour rounds them. */
export function squares(cells: Cell[]): string {
  return cells.map(([x, y]) => `M${x * SIDE + 1.5} ${-y * SIDE - 1.5}h7v-7h-7z`).join("");
}

/** The cells of rows that are given top first, by their mark. */
export function byMark(rows: string[]): Map<string, Cell[]> {
  const groups = new Map<string, Cell[]>();
  rows.forEach((row, index) => {
    [...row].forEach((mark, x) => {
      const group = groups.get(mark) ?? [];
      group.push([x, rows.length - 1 - index]);
      groups.set(mark, group);
    });
  });
  return groups;
}

export function isFilled(rows: string[], [x, y]: Cell): boolean {
  return (rows[rows.length - 1 - y]?.[x] ?? ".") !== ".";
}

export function colourOf(mark: string): string {
  return `var(${{ "#": "--stack", "=": "--ink" }[mark] ?? `--piece-${mark}`})`;
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
