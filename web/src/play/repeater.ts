// Held keys, repeated at the reader's own timings and not at the system's.

import type { Key } from "../engine";
import type { Timing } from "../storage/settings";

const SHIFTS: Key[] = ["left", "right"];

/** An interval of 0 presses this often at a time, which crosses any board. */
const ALL_THE_WAY = 60;
const ALL_THE_WAY_EVERY_MS = 8;

export class Repeater {
  /** Each held key with the milliseconds until it repeats, the latest last. */
  #held = new Map<Key, number>();

  hold(key: Key, timing: Timing): void {
    this.#held.delete(key);
    if (SHIFTS.includes(key)) this.#held.set(key, timing.delay);
    if (key === "down") this.#held.set(key, timing.down);
  }

  release(key: Key): void {
    this.#held.delete(key);
  }

  releaseAll(): void {
    this.#held.clear();
  }

  /** Of two held shifts, the later one wins. */
  #active(): [Key, number][] {
    const shift = [...this.#held.keys()].findLast((key) => SHIFTS.includes(key));
    return [...this.#held].filter(([key]) => key === shift || key === "down");
  }

  /** The milliseconds until a key repeats. */
  next(): number {
    return Math.min(...this.#active().map(([, wait]) => wait));
  }

  /** Lets time pass, no further than `next`, and gives the presses that are due. */
  advance(milliseconds: number, timing: Timing): Key[] {
    return this.#active().flatMap(([key, wait]) => {
      const interval = key === "down" ? timing.down : timing.interval;
      const isDue = wait <= milliseconds;
      this.#held.set(key, isDue ? interval || ALL_THE_WAY_EVERY_MS : wait - milliseconds);
      return isDue ? Array<Key>(interval ? 1 : ALL_THE_WAY).fill(key) : [];
    });
  }
}
