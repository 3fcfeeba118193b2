// What the page keeps between visits. Where storage is blocked, it keeps nothing and goes on.

import type { Language } from "./words";

const VERSION = 1;
const SETTINGS = "balok.settings";
const LAST_GAME = "balok.last-game";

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

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    // Blocked or full: the page works without it.
  }
}

function stored(): Record<string, unknown> {
  try {
    return { ...JSON.parse(read(SETTINGS) ?? "{}") };
  } catch {
    return {};
  }
}

export function loadSettings(): Settings {
  const found = stored();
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
  write(SETTINGS, JSON.stringify({ version: VERSION, ...stored(), ...change }));
}

export const loadLastGame = (): string | null => read(LAST_GAME);

export const saveLastGame = (replay: string): void => write(LAST_GAME, replay);
