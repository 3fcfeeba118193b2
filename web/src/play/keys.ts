// Which keys of the keyboard do what in a game.

import type { Key } from "../engine";
import { say } from "../words";

export const MOVES: Key[] = [
  "left",
  "right",
  "down",
  "turn",
  "turnBack",
  "halfTurn",
  "hold",
  "drop",
];
/** What a player can do with the coach's word. */
export const READING = ["planBack", "planOn", "figures"] as const;
const COMMANDS = ["hint", "undo", "pause", "restart", "faster", "slower", ...READING] as const;

export type Command = (typeof COMMANDS)[number];
export type Action = Key | Command;

export const ACTIONS: Action[] = [...MOVES, ...COMMANDS];

/**
 * A usual key is known by its letter, wherever the layout has that. One that the player chose is
 * known by its place, so that neither Shift nor a change of layout loses it.
 */
export interface Binding {
  /** As `KeyboardEvent.key` names it, in lower case. */
  key: string;
  /** As `KeyboardEvent.code` names it. */
  code?: string;
}

export type Keymap = Record<Action, Binding[]>;

const named = (...keys: string[]): Binding[] => keys.map((key) => ({ key }));

export const USUAL_KEYS: Keymap = {
  left: named("arrowleft"),
  right: named("arrowright"),
  down: named("arrowdown"),
  turn: named("arrowup", "x"),
  turnBack: named("z"),
  halfTurn: named("a"),
  hold: named("c"),
  drop: named(" "),
  hint: named("h"),
  undo: named("u"),
  pause: named("p"),
  restart: named("r"),
  faster: named("+", "="),
  slower: named("-"),
  planBack: named(","),
  planOn: named("."),
  figures: named("f"),
};

/** A letter of another alphabet acts as the Latin one in its place. */
function nameOf({ key, code }: KeyboardEvent): string {
  const isForeign = /^[^ -~]$/u.test(key) && code.startsWith("Key");
  return (isForeign ? code.slice("Key".length) : key).toLowerCase();
}

const isPressed = ({ key, code }: Binding, event: KeyboardEvent): boolean =>
  code ? code === event.code : key === nameOf(event);

export function actionOf(keymap: Keymap, event: KeyboardEvent): Action | undefined {
  const having = (isChosen: boolean): Action | undefined =>
    ACTIONS.find((action) =>
      keymap[action].some((binding) => !!binding.code === isChosen && isPressed(binding, event)),
    );
  // After a change of layout, a chosen key may bear the letter of a usual one.
  return having(true) ?? having(false);
}

export const isMove = (action: Action): action is Key => MOVES.some((move) => move === action);

/** Whether the browser or the page needs a key for itself. */
export function isReserved({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || altKey || metaKey || /^(Enter|Escape|Tab|AltGraph|CapsLock|F\d+)$/.test(key);
}

/**
 * Makes a key the only one of an action. Another action that had it keeps its other keys or, with
 * none left, gets those that have come free.
 */
export function rebind(keymap: Keymap, action: Action, event: KeyboardEvent): Keymap {
  const pressed = { key: event.key.toLowerCase(), code: event.code || undefined };
  const changed = { ...keymap, [action]: [pressed] };
  const loser = actionOf(keymap, event);
  if (!loser || loser === action) return changed;
  const kept = keymap[loser].filter((binding) => !isPressed(binding, event));
  return { ...changed, [loser]: kept.length > 0 ? kept : keymap[action] };
}

const SIGNS = new Map([
  ["arrowleft", "←"],
  ["arrowright", "→"],
  ["arrowup", "↑"],
  ["arrowdown", "↓"],
  ["-", "−"],
]);

function labelOf({ key, code }: Binding): string {
  if (key === " ") return say("key-space");
  if (code?.startsWith("Numpad")) return `Num ${code.slice("Numpad".length)}`;
  // "Shift Left" would read as a move.
  if (key === "shift") return code === "ShiftRight" ? "RShift" : "LShift";
  // A key with a name, such as a dead key, is told apart better by its place.
  if (key.length > 1 && code && !SIGNS.has(key)) return code.replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  const capital = key.toUpperCase();
  return SIGNS.get(key) ?? (capital.length === key.length ? capital : key);
}

/** An action's keys, as their caps show them. */
export const keysOf = (keymap: Keymap, action: Action): string =>
  keymap[action].map(labelOf).join(" ");

const MESSAGES: Partial<Record<Action, string>> = {
  hint: "play-hint",
  undo: "undo",
  pause: "play-pause",
  restart: "play-new",
  planBack: "plan-back",
  planOn: "plan-on",
  figures: "figures",
};

export const actionName = (action: Action): string => say(MESSAGES[action] ?? `key-${action}`);
