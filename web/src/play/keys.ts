// Which keys of the keyboard move a piece.

import type { Key } from "../engine";

export interface Binding {
  key: Key;
  /** As `KeyboardEvent.key` names them, in lower case. */
  names: string[];
  shown: string;
}

export const BINDINGS: Binding[] = [
  { key: "left", names: ["arrowleft"], shown: "←" },
  { key: "right", names: ["arrowright"], shown: "→" },
  { key: "down", names: ["arrowdown"], shown: "↓" },
  { key: "turn", names: ["arrowup", "x"], shown: "↑ X" },
  { key: "turnBack", names: ["z"], shown: "Z" },
  { key: "halfTurn", names: ["a"], shown: "A" },
  { key: "hold", names: ["c"], shown: "C" },
  { key: "drop", names: [" "], shown: "" },
];

export function keyOf(event: KeyboardEvent): Key | undefined {
  return BINDINGS.find(({ names }) => names.includes(event.key.toLowerCase()))?.key;
}
