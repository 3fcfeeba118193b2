// The language, the theme and the timing of keys.

import { type Settings, saveSettings } from "../storage/settings";
import { setLanguage } from "../words";
import { state, update } from "./store";

export function changeSettings(changed: Partial<Settings>): void {
  saveSettings(changed);
  if (changed.language) setLanguage(changed.language);
  update({ settings: { ...state().settings, ...changed } });
}
