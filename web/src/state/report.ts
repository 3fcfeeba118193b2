// A report on some matches of TETR.IO: its files, the workers that study them, and what they find.

import { type GivenFile, type ReportView, replayLimit } from "../engine";
import { readText } from "../readText";
import { say } from "../words";
import { quick } from "../workers/clients";
import { complain, messageOf } from "./problem";
import { state, update } from "./store";

export interface Evening {
  /** No other has the same. */
  id: number;
  files: GivenFile[];
  /** While the reader has to say whose report it is. */
  players?: string[];
  /** One for each round, once it is studied. */
  studies: (string | undefined)[];
  view?: ReportView;
  /** The index of the round that was reviewed last. */
  chosen?: number;
}

/** Each has its own copy of every game, so more would cost memory for little time. */
const MOST_WORKERS = 4;

let opened = 0;
/** The first stays for as long as the report does, to tell it in another language. */
let workers: (typeof quick)[] = [];

export function changeEvening(changed: Partial<Evening>): void {
  const { evening } = state();
  if (evening) update({ evening: { ...evening, ...changed } });
}

/** A worker that is ended never answers, so nothing of the old report comes in later. */
export function dropEvening(): void {
  for (const worker of workers) worker.end();
  workers = [];
  update({ evening: undefined });
}

function fail(cause: unknown): void {
  dropEvening();
  complain("problem-file", cause);
}

export async function given(file: File): Promise<GivenFile> {
  try {
    if (file.size > replayLimit()) throw say("problem-file-size", { limit: replayLimit() >> 20 });
    return { name: file.name, text: await readText(file) };
  } catch (cause) {
    return { name: file.name, text: "", problem: messageOf(cause) };
  }
}

/** Files with no round to report on fail, and leave the report that is open. */
export async function report(files: GivenFile[]): Promise<void> {
  const first = quick.another();
  try {
    const players = await first.ask("openEvening", files);
    if (players.length <= 1) await first.ask("gather", undefined);
    dropEvening();
    workers = [first];
    update({ evening: { id: opened++, files, studies: [], players } });
    if (players.length <= 1) reportOn(undefined);
  } catch (cause) {
    first.end();
    throw cause;
  }
}

export function reportOn(player: string | undefined): void {
  changeEvening({ players: undefined });
  study(player).then(tellAgain).catch(fail);
}

async function study(player: string | undefined): Promise<void> {
  const [first, files] = [workers[0], state().evening?.files];
  if (!first || !files) return;
  const rounds = await first.ask("gather", player);
  const studies: Evening["studies"] = Array.from({ length: rounds });
  changeEvening({ studies: [...studies] });
  const count = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS, rounds);
  const helpers = Array.from({ length: count - 1 }, () => quick.another());
  workers.push(...helpers);
  let next = 0;
  const work = async (worker: typeof quick): Promise<void> => {
    if (worker !== first) await worker.ask("openEvening", files);
    if (worker !== first) await worker.ask("gather", player);
    while (next < rounds) {
      const round = next++;
      studies[round] = await worker.ask("study", round);
      changeEvening({ studies: [...studies] });
    }
  };
  await Promise.all(workers.map(work));
  for (const helper of helpers) helper.end();
}

/** The report is in the reader's language, so a new language has it told again. */
export function tellAgain(): void {
  const all = state().evening?.studies ?? [];
  const studies = all.filter((it) => it !== undefined);
  if (studies.length === 0 || studies.length < all.length) return;
  workers[0]?.ask("tell", studies).then((view) => changeEvening({ view }), fail);
}
