// The reader's settings, kept between visits.

import type { Language } from "../words";
import { lasting } from "./shelf";

const VERSION = 1;
const SETTINGS = "balok.settings";

/** How held keys repeat, in milliseconds. An interval of 0 goes all the way at once. */
export interface Timing {
  delay: number;
  interval: number;
  down: number;
}

export interface Settings extends Timing {
  language: Language;
  theme: "system" | "light" | "dark";
}

export function loadSettings(): Settings {
  const found = lasting.read(SETTINGS);
  const time = (key: keyof Timing, usual: number): number => {
    const value = found[key];
    return typeof value === "number" && value >= 0 && value <= 2000 ? value : usual;
  };
  return {
    language: /^(id|in)\b/.test(String(found.language ?? navigator.language)) ? "id" : "en",
    theme: found.theme === "light" || found.theme === "dark" ? found.theme : "system",
    delay: time("delay", 167),
    interval: time("interval", 33),
    down: time("down", 33),
  };
}

/** Keys that this page does not know are kept. */
export function saveSettings(change: Partial<Settings>): void {
  lasting.write(SETTINGS, { version: VERSION, ...lasting.read(SETTINGS), ...change });
}
