// The bot that the reader is making in the lab: by order, by weights or as a file.

import { useEffect, useMemo, useState } from "preact/hooks";
import { catalogue } from "../catalogue";
import { type BotChoice, type Checked, checkBotFile, readLabLink } from "../engine";
import { messageOf } from "../hooks";
import type { Complain } from "../parts/Complaint";
import { type Route, writeAddress } from "../route";
import {
  hasBotFile,
  loadBotFile,
  type StoredBot,
  saveBotFile,
  starterFile,
} from "../storage/botFile";
import { language } from "../words";

export type Method = "priorities" | "weights" | "file";

export interface Workbench extends StoredBot {
  method: Method;
  order: string[];
  weights: Record<string, number>;
  checked: Checked;
  /** There is none while the file has a mistake. */
  bot: BotChoice | undefined;
  isStored: boolean;
  /** It grows by one for each link that brings a file. */
  linksOpened: number;
  setMethod: (method: Method) => void;
  setSize: (size: string) => void;
  edit: (file: string) => void;
  /** Takes up a bot of any method. A text of the reader's own that this replaces is kept. */
  take: (bot: BotChoice) => void;
  reset: () => void;
}

const usualOrder = (): string[] => catalogue().priorities.map(({ name }) => name);

const usualWeights = (): Record<string, number> =>
  Object.fromEntries(catalogue().weights.map(({ name, value }) => [name, value]));

function check(file: string, size: string): Checked {
  try {
    return checkBotFile(file, size);
  } catch (cause) {
    return { fault: { message: messageOf(cause), line: 1, column: 1 } };
  }
}

const MOST_EARLIER = 20;

function replaced(stored: StoredBot, file: string): StoredBot {
  if (file === stored.file) return stored;
  const isBack = stored.earlier.includes(file);
  const others = stored.earlier.filter((it) => it !== file && it !== stored.file);
  const own = stored.isEdited || isBack ? [stored.file] : [];
  // Going back puts the text that is left at the end, so that going back again comes to every one.
  const earlier = isBack ? [...others, ...own] : [...own, ...others].slice(0, MOST_EARLIER);
  return { ...stored, file, earlier, isEdited: isBack };
}

export function useWorkbench(route: Route, complain: Complain): Workbench {
  const [method, setMethod] = useState<Method>(() => (hasBotFile() ? "file" : "priorities"));
  const [order, setOrder] = useState(usualOrder);
  const [weights, setWeights] = useState(usualWeights);
  const [stored, setStored] = useState(loadBotFile);
  const [isStored, setIsStored] = useState(true);
  const [linksOpened, setLinksOpened] = useState(0);
  const store = (next: StoredBot): void => {
    setStored(next);
    setIsStored(saveBotFile(next));
  };

  useEffect(() => {
    if (route.view !== "learn" || !route.query) return;
    try {
      const link = readLabLink(route.query);
      if (!link) return;
      store({ ...replaced(stored, link.file), size: link.size ?? stored.size });
      setMethod("file");
      setLinksOpened(linksOpened + 1);
      // Otherwise a reload would put the link's text over what the reader has made of it.
      writeAddress("learn", "");
    } catch (cause) {
      complain("problem-link", cause);
    }
  }, [route]);

  const checked = useMemo(
    () => check(stored.file, stored.size),
    [stored.file, stored.size, language()],
  );
  const sound = "sound" in checked ? checked.sound : undefined;
  const bot = useMemo((): BotChoice | undefined => {
    if (method === "file") return sound === undefined ? undefined : { file: sound };
    return method === "weights" ? { weights } : { priorities: order };
  }, [method, order, weights, sound]);

  const take = (bot: BotChoice): void => {
    if (typeof bot === "string" || "name" in bot) return;
    if ("file" in bot) store(replaced(stored, bot.file));
    else if ("weights" in bot) setWeights(bot.weights);
    else setOrder(bot.priorities);
    setMethod(Object.keys(bot)[0] as Method);
  };
  const usual: Record<Method, () => BotChoice> = {
    priorities: () => ({ priorities: usualOrder() }),
    weights: () => ({ weights: usualWeights() }),
    file: () => ({ file: starterFile() }),
  };
  return {
    ...{ ...stored, method, order, weights, checked, bot, isStored, linksOpened, setMethod, take },
    setSize: (size) => (method === "file" ? store : setStored)({ ...stored, size }),
    edit: (file) => store({ ...stored, file, isEdited: true }),
    reset: () => take(usual[method]()),
  };
}
