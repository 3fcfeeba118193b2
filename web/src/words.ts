// The page's words, which are all in the engine's message files.

import { say as fill, setLanguage as tellEngine } from "./engine";

export type Language = "en" | "id";

let current: Language = "en";
const plain = new Map<string, string>();

export function setLanguage(code: Language): void {
  tellEngine(code);
  current = code;
  plain.clear();
  document.documentElement.lang = code;
}

export function language(): Language {
  return current;
}

export function say(id: string, values?: Record<string, string | number>): string {
  if (values) return fill(id, Object.keys(values), Object.values(values).map(String));
  const text = plain.get(id) ?? fill(id, [], []);
  plain.set(id, text);
  return text;
}

export function number(value: number, decimals = 0): string {
  return value.toLocaleString(current, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/** A number with as many decimals as it has. */
export const numeral = (value: number): string => value.toLocaleString(current);

/** Minutes and seconds. */
export function clock(milliseconds: number, decimals: number): string {
  const seconds = Math.floor((milliseconds % 60_000) / 10 ** (3 - decimals)) / 10 ** decimals;
  const length = decimals > 0 ? 3 + decimals : 2;
  return `${Math.floor(milliseconds / 60_000)}:${number(seconds, decimals).padStart(length, "0")}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
