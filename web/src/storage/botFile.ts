// The bot file in the lab's editor, kept between visits.

import { say } from "../words";
import { lasting } from "./shelf";

const VERSION = 1;
const BOT = "balok.bot";

export interface StoredBot {
  file: string;
  /** The board that it is measured on. */
  size: string;
  /** Texts of the reader's own that a link, a file or a reset has replaced, the last one first. */
  earlier: string[];
  /** Whether the reader has typed in it since it was put there. */
  isEdited: boolean;
}

export const starterFile = (): string => `version = 1

# ${say("lab-file-own")}
[features]
rough = "sum(steps * steps)"

# ${say("lab-file-weights")}
[weights]
holes = -4
landing_height = -1
rough = -0.2
`;

const isFromANewerBalok = (): boolean => Number(lasting.read(BOT).version) > VERSION;

export const hasBotFile = (): boolean => lasting.read(BOT).version === VERSION;

export function loadBotFile(): StoredBot {
  const { file, size, earlier, isEdited } = hasBotFile()
    ? lasting.read(BOT)
    : ({} as Record<string, unknown>);
  return {
    file: typeof file === "string" ? file : starterFile(),
    size: typeof size === "string" && /^\d\d?x\d\d?$/.test(size) ? size : "10x10",
    earlier: Array.isArray(earlier) ? earlier.filter((it) => typeof it === "string") : [],
    isEdited: isEdited === true,
  };
}

/** Gives whether it is stored. */
export function saveBotFile(bot: StoredBot): boolean {
  return !isFromANewerBalok() && lasting.write(BOT, { version: VERSION, ...bot });
}
