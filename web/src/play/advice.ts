// The coach's answer to a hint, for as long as it is true.

import type { GameView, Scene, Setup } from "../engine";
import { useAnalysis, waitingFor } from "../engine/analysis";

export interface Advice {
  move: Scene | undefined;
  /** The reason, or why there is none yet. */
  text: string;
}

export function useAdvice(hint: Setup | undefined, game: GameView): Advice | undefined {
  const answer = useAnalysis(hint);
  if (!hint) return undefined;
  const { value, problem } = answer?.question === hint ? answer : {};
  const move = value?.moves[value.ranking[0] ?? -1]?.scene;
  // After a hold, the hint stands only if it was for the piece that the hold has brought in.
  const hasHeldSince = game.modern && !game.mayHold && !hint.holdUsed;
  if (hasHeldSince && move?.shown.piece !== game.active?.piece) return undefined;
  return { move, text: value?.reason ?? problem ?? waitingFor(hint) };
}
