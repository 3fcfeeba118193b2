// The keys that the player chose. They are kept apart from the settings, so damage to either costs
// only itself.

import { ACTIONS, type Binding, type Keymap, USUAL_KEYS } from "../play/keys";
import { lasting } from "./shelf";

const VERSION = 1;
const KEYS = "balok.keys";

function isBinding(value: unknown): value is Binding {
  const { key, code }: Record<string, unknown> = Object(value);
  return typeof key === "string" && key !== "" && (code === undefined || typeof code === "string");
}

/** An action that is not stored, or is damaged, has its usual keys. */
export function loadKeys(): Keymap {
  const stored = lasting.read(KEYS);
  const keymap = { ...USUAL_KEYS };
  for (const action of stored.version === VERSION ? ACTIONS : []) {
    const keys = stored[action];
    if (Array.isArray(keys) && keys.length > 0 && keys.every(isBinding)) keymap[action] = keys;
  }
  return keymap;
}

/** Gives whether they are stored. Those of a newer Balok are left as they are. */
export function saveKeys(keymap: Keymap): boolean {
  const { version } = lasting.read(KEYS);
  if (typeof version === "number" && version > VERSION) return false;
  const chosen = ACTIONS.filter((action) => keymap[action] !== USUAL_KEYS[action]);
  const entries = chosen.map((action) => [action, keymap[action]]);
  return lasting.write(KEYS, { version: VERSION, ...Object.fromEntries(entries) });
}
