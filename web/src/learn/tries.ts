// Measures each bot that the reader makes, and keeps the results side by side.

import { useEffect, useRef, useState } from "preact/hooks";
import { type BotChoice, type Figures, summariseBot } from "../engine";
import type { Complain } from "../parts/Complaint";
import { thisTab } from "../storage/shelf";
import { runExperiment } from "../workers/experiments";
import { MAX_PIECES, planOf } from "./setups";
import type { Workbench } from "./workbench";

const TRIES = "balok.tries";
const VERSION = 1;
const MOST_TRIES = 50;

/** A try that was given up sooner is dropped, so that a slider on the move leaves no trail. */
const WORTH_KEEPING_MS = 1500;

/** A bot that never loses would otherwise be played for many minutes. */
const BUDGET = 5_000_000;

export interface Try {
  key: string;
  number: number;
  /** As the reader wrote it. */
  bot: BotChoice;
  summary: string;
  size: string;
  figures: Figures;
  isWorthKeeping: boolean;
}

function loadTries(): Try[] {
  const { version, tries } = thisTab.read(TRIES);
  return version === VERSION && Array.isArray(tries) ? tries : [];
}

/** All tries, oldest first, and the one of the bot on the bench. */
export function useTries(
  { bot, size, method, file }: Workbench,
  isSeen: boolean,
  complain: Complain,
): [Try[], Try | undefined] {
  const [tries, setTries] = useState(loadTries);
  const latest = useRef({ tries, file });
  latest.current = { tries, file };
  const key = JSON.stringify([bot, size]);

  useEffect(() => {
    const known = latest.current.tries.find((it) => it.key === key);
    if (!isSeen || !bot || known?.figures.isDone) return;
    const [stop, start, summary] = [new AbortController(), Date.now(), summariseBot(bot, size)];
    const written = method === "file" ? { file: latest.current.file } : bot;
    const report = (figures: Figures): void =>
      setTries((tries) => {
        const kept = tries.filter((it) => it.key === key || it.isWorthKeeping);
        const at = kept.findIndex((it) => it.key === key);
        const number = kept[at]?.number ?? (kept.at(-1)?.number ?? 0) + 1;
        const isWorthKeeping =
          figures.isDone || (figures.games > 0 && Date.now() - start > WORTH_KEEPING_MS);
        const found = { key, number, bot: written, summary, size, figures, isWorthKeeping };
        return at < 0 ? [...kept, found].slice(-MOST_TRIES) : kept.with(at, found);
      });
    const run = (): Promise<void> =>
      runExperiment({ ...planOf(bot, size), budget: BUDGET }, report, stop.signal).catch((cause) =>
        complain("problem-bot", cause),
      );
    // A number that is half typed is a sound file too.
    const timer = setTimeout(run, method === "file" ? 600 : 120);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [isSeen, key, complain]);

  const finished = tries.filter((it) => it.figures.isDone);
  useEffect(() => {
    thisTab.write(TRIES, { version: VERSION, tries: finished });
  }, [finished.map((it) => it.number).join()]);

  return [tries, tries.find((it) => it.key === key)];
}

/** A row for each try. A summary starts with a feature's name, so no spreadsheet runs it. */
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
  return `${[heading, ...tries.filter((it) => it.figures.games > 0).map(row)].join("\n")}\n`;
}
