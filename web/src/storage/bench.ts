// The lab's bot and its settings. Each tab keeps its own through a reload, so that two tabs can hold
// two bots. The lasting copy is for the next visit, and has the latest change from any tab.

import { catalogue } from "../catalogue";
import { fits } from "../learn/setups";
import { say } from "../words";
import { lasting, type Shelf, thisTab } from "./shelf";

const VERSION = 1;
const BOT = "balok.bot";

const METHODS = ["priorities", "weights", "file"] as const;

export interface StoredBench {
  method: (typeof METHODS)[number];
  order: string[];
  weights: Record<string, number>;
  file: string;
  /** The board that it is measured on. */
  size: string;
  /** Every text that something other than typing has replaced, the last one first. */
  earlier: string[];
}

const starterFile = (): string => `version = 1

# ${say("lab-file-own")}
[features]
rough = "sum(steps * steps)"

# ${say("lab-file-weights")}
[weights]
holes = -4
landing_height = -1
rough = -0.2
`;

export const usualBench = (): StoredBench => ({
  method: "priorities",
  order: catalogue().priorities.map(({ name }) => name),
  weights: Object.fromEntries(catalogue().weights.map(({ name, value }) => [name, value])),
  file: starterFile(),
  size: "10x10",
  earlier: [],
});

/** A part that is missing or damaged is the usual one. */
function read(shelf: Shelf): StoredBench | undefined {
  const { version, method, order, weights, file, size, earlier } = shelf.read(BOT);
  if (version !== VERSION) return undefined;
  const usual = usualBench();
  const isOrder = Array.isArray(order) && fits({ priorities: order }, usual.size);
  const isWeights = fits({ weights: weights as StoredBench["weights"] }, usual.size);
  return {
    // With no method, it was stored for its file alone.
    method: METHODS.find((known) => known === method) ?? "file",
    order: isOrder ? order : usual.order,
    weights: { ...usual.weights, ...(isWeights ? (weights as StoredBench["weights"]) : {}) },
    file: typeof file === "string" ? file : usual.file,
    size: typeof size === "string" && fits("coach", size) ? size : usual.size,
    earlier: Array.isArray(earlier) ? earlier.filter((it) => typeof it === "string") : [],
  };
}

/** Each text once, without the one in the editor, and without the one that Reset brings anyway. */
function textsToKeep(texts: string[], inTheEditor: string): string[] {
  return [...new Set(texts)].filter((text) => text !== inTheEditor && text !== starterFile());
}

export function loadBench(): StoredBench {
  const shared = read(lasting) ?? usualBench();
  const own = read(thisTab) ?? shared;
  const texts = [...own.earlier, shared.file, ...shared.earlier];
  return { ...own, earlier: textsToKeep(texts, own.file) };
}

/** Stores a change. It gives the earlier texts, among which are now those of other tabs. */
export function saveBench(
  before: StoredBench,
  changed: Partial<StoredBench>,
): { earlier: string[]; isStored: boolean } {
  const { method, order, weights, file, size } = { ...before, ...changed };
  const shared = read(lasting) ?? { ...usualBench(), file: before.file };
  // A file that this tab has not seen is another tab's work, which is about to be written over.
  const ofAnotherTab = shared.file === before.file ? [] : [shared.file];
  const texts = [...(changed.earlier ?? before.earlier), ...ofAnotherTab, ...shared.earlier];
  const earlier = textsToKeep(texts, file);
  thisTab.write(BOT, { version: VERSION, method, order, weights, file, size, earlier });

  const next = { ...shared, ...changed, method };
  const isFromANewerBalok = Number(lasting.read(BOT).version) > VERSION;
  const record = { version: VERSION, ...next, earlier: textsToKeep(texts, next.file) };
  return { earlier, isStored: !isFromANewerBalok && lasting.write(BOT, record) };
}
