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
  const text = value.toLocaleString("en", {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  // The engine's scores keep their decimal point in both languages, so no point marks thousands.
  return current === "id" ? text.replaceAll(",", "\u202f") : text;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
