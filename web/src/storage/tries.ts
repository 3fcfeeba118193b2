// The lab's finished tries, kept through a reload.

import type { BotChoice, Figures } from "../engine";
import { thisTab } from "./shelf";

const VERSION = 1;
const TRIES = "balok.tries";

export interface Try {
  /** The bot without its comments, and the size. No two tries have the same. */
  key: string;
  number: number;
  /** As the reader wrote it. */
  bot: BotChoice;
  summary: string;
  size: string;
  figures: Figures;
  isWorthKeeping: boolean;
}

export function loadTries(): Try[] {
  const { version, tries } = thisTab.read(TRIES);
  return version === VERSION && Array.isArray(tries) ? tries : [];
}

export function saveTries(tries: Try[]): void {
  thisTab.write(TRIES, { version: VERSION, tries: tries.filter((it) => it.figures.isDone) });
}
