// The bot that the reader is making in the lab: by order, by weights or as a file.

import { type BotChoice, type Checked, checkBotFile, readLabLink } from "../engine";
import { loadBench, type StoredBench, saveBench, usualBench } from "../storage/bench";
import { language } from "../words";
import { messageOf } from "./problem";
import { state, update } from "./store";

export interface Bench extends StoredBench {
  isStored: boolean;
  /** It grows by one for each link that brings a file. */
  linksOpened: number;
}

export const firstBench = (): Bench => ({ ...loadBench(), isStored: true, linksOpened: 0 });

export function changeBench(changed: Partial<StoredBench>): void {
  const { bench } = state();
  update({ bench: { ...bench, ...changed, ...saveBench(bench, changed) } });
}

/** Takes up a bot of any method. The text that a file replaces is kept, wherever it came from. */
export function takeBot(bot: BotChoice): void {
  const { file, earlier } = state().bench;
  if (typeof bot === "string" || "name" in bot) return;
  if ("file" in bot) changeBench({ method: "file", file: bot.file, earlier: [file, ...earlier] });
  else if ("weights" in bot) changeBench({ method: "weights", weights: bot.weights });
  else changeBench({ method: "priorities", order: bot.priorities });
}

/** The text that is left goes to the end, so that going back again comes to every one. */
export function goBackToEarlierFile(): void {
  const { file, earlier } = state().bench;
  const [last, ...older] = earlier;
  if (last !== undefined) changeBench({ file: last, earlier: [...older, file] });
}

export function resetBot(): void {
  takeBot(writtenBot({ ...usualBench(), method: state().bench.method }));
}

export function followLabLink(query: string): void {
  const link = readLabLink(query);
  if (!link) return;
  takeBot({ file: link.file });
  if (link.size) changeBench({ size: link.size });
  const { bench } = state();
  update({ bench: { ...bench, linksOpened: bench.linksOpened + 1 } });
}

/** The bot as the reader wrote it, with any comments and any mistake. */
export function writtenBot({ method, file, weights, order }: StoredBench): BotChoice {
  if (method === "file") return { file };
  return method === "weights" ? { weights } : { priorities: order };
}

/** The bot without its comments and layout. There is none while its file has a mistake. */
export function soundBot(bench: StoredBench): BotChoice | undefined {
  if (bench.method !== "file") return writtenBot(bench);
  const checked = checkFile(bench);
  return "sound" in checked ? { file: checked.sound } : undefined;
}

/** The file is asked about at every change of the state, and seldom changes itself. */
let lastCheck: { question: string; answer: Checked } | undefined;

export function checkFile({ file, size }: StoredBench): Checked {
  const question = `${language()} ${size} ${file}`;
  if (lastCheck?.question !== question) lastCheck = { question, answer: check(file, size) };
  return lastCheck.answer;
}

function check(file: string, size: string): Checked {
  try {
    return checkBotFile(file, size);
  } catch (cause) {
    return { fault: { message: messageOf(cause), line: 1, column: 1 } };
  }
}
