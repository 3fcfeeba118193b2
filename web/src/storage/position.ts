// The position being analysed. The address holds it only while that view is shown.

import { thisTab } from "./shelf";

const VERSION = 1;
const POSITION = "balok.position";

export interface StoredPosition {
  link: string;
  /** Whether the lab's bot ranks it, in place of the link's. */
  usesLabBot: boolean;
  /** The mark on the addresses that were written for it. */
  mark: string;
}

export function loadPosition(): StoredPosition | undefined {
  const { version, link, usesLabBot, mark } = thisTab.read(POSITION);
  const isWhole = version === VERSION && typeof link === "string" && typeof mark === "string";
  return isWhole ? { link, usesLabBot: usesLabBot === true, mark } : undefined;
}

export function savePosition(position: StoredPosition): void {
  thisTab.write(POSITION, { version: VERSION, ...position });
}
