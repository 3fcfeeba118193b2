// The failure that the reader is being told of.

import { state, update } from "./store";

export interface Problem {
  /** The name of a message. */
  lead: string;
  detail: string;
}

export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

/** `cause` is what was thrown. */
export function complain(lead: string, cause: unknown): void {
  update({ problem: { lead, detail: messageOf(cause) } });
}

/** It is called whenever the reader has moved on, so that no message outlives its cause. */
export function dismissProblem(): void {
  if (state().problem) update({ problem: undefined });
}
