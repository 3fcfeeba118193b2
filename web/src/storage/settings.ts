// The reader's settings, kept between visits.

import { catalogue } from "../catalogue";
import type { Timing } from "../engine";
import type { Language } from "../words";
import { lasting } from "./shelf";

const VERSION = 1;
const SETTINGS = "balok.settings";

export interface Settings extends Timing {
  language: Language;
  theme: "system" | "light" | "dark";
}

export function loadSettings(): Settings {
  const found = lasting.read(SETTINGS);
  const time = (key: keyof Timing): number => {
    const value = found[key];
    return typeof value === "number" && value >= 0 && value <= 2000
      ? value
      : catalogue().usualTiming[key];
  };
  return {
    language: /^(id|in)\b/.test(String(found.language ?? navigator.language)) ? "id" : "en",
    theme: found.theme === "light" || found.theme === "dark" ? found.theme : "system",
    delay: time("delay"),
    interval: time("interval"),
    down: time("down"),
  };
}

/** Keys that this page does not know are kept. */
export function saveSettings(change: Partial<Settings>): void {
  lasting.write(SETTINGS, { version: VERSION, ...lasting.read(SETTINGS), ...change });
}
