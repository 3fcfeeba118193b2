// The lab's tries as a file for a spreadsheet.

import type { Try } from "../storage/tries";
import { MAX_PIECES } from "./setups";

/** A row for each finished try. A summary starts with a name, so no spreadsheet runs it. */
export function asCsv(tries: Try[]): string {
  const row = ({ number, summary, size, figures }: Try): string => {
    const { games, capped, mean, interval } = figures;
    const bot = `"${summary.replaceAll('"', '""')}"`;
    return [
      number,
      bot,
      size,
      0,
      MAX_PIECES,
      games,
      capped,
      mean,
      ...(interval ?? ["", ""]),
    ].join();
  };
  const heading = "try,bot,size,seed,max_pieces,games,capped,mean_lines,interval_low,interval_high";
  return `${[heading, ...tries.filter((it) => it.figures.isDone).map(row)].join("\n")}\n`;
}
