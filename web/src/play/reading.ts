// The reader's place in the plans of a hint or an objection, which take turns on the one board.

import { useState } from "preact/hooks";
import type { PlanView, StepView } from "../engine";
import { usePlace } from "../parts/place";
import type { Word } from "./advice";

export interface Reading {
  /** Every step of every plan, in order. */
  pages: { plan: PlanView; step: StepView }[];
  at: number;
  goTo: (at: number) => void;
  /** The step that stands in for the game. A hint's first move is drawn on the game itself. */
  preview: StepView | undefined;
  showsFigures: boolean;
  toggleFigures: () => void;
  /** Whether what is being read names rotations and columns. */
  needsNumbers: boolean;
}

export function useReading(word: Word | undefined, isFalling: boolean): Reading {
  const advice = word?.advice;
  const all = advice?.plans.flatMap((plan) => plan.steps.map((step) => ({ plan, step }))) ?? [];
  // A falling piece must never be hidden behind a plan.
  const pages = isFalling ? all.slice(0, 1) : all;
  const [at, goTo] = usePlace(isFalling || advice, pages.length);
  const [showsFigures, setFigures] = useState(false);
  return {
    pages,
    at,
    goTo,
    preview: at > 0 || word?.objection ? pages[at]?.step : undefined,
    showsFigures,
    toggleFigures: () => setFigures(!showsFigures),
    needsNumbers: !!advice && (advice.needsNumbers || (showsFigures && !!advice.figures)),
  };
}
