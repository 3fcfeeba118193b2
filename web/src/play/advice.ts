// The coach's answer to a hint.

import { useLayoutEffect } from "preact/hooks";
import type { Scene, Setup } from "../engine";
import { useAnalysis, waitingFor } from "../workers/analysis";
import type { GameLoop } from "./loop";

export interface Advice {
  move: Scene | undefined;
  /** The reason, or why there is none yet. */
  text: string;
}

export function useAdvice(loop: GameLoop, hint: Setup | undefined): Advice | undefined {
  const answer = useAnalysis(hint);
  const { value, problem } = answer && answer.question === hint ? answer : {};
  const move = value?.moves[value.ranking[0] ?? -1]?.scene;
  useLayoutEffect(() => {
    if (move) loop.session.advise(move.shown);
  }, [loop, move]);
  return hint && { move, text: value?.reason ?? problem ?? waitingFor(hint) };
}
