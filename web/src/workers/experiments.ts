// Many games of one bot, played in a worker.

import type { ExperimentPlan, Figures } from "../engine";
import { slow } from "./clients";

let experiments = 0;

/** Plays a plan's games, and reports the figures as they grow, until done or aborted. */
export async function runExperiment(
  plan: ExperimentPlan,
  report: (figures: Figures) => void,
  signal?: AbortSignal,
): Promise<void> {
  const number = experiments++;
  try {
    for (let isDone = false; !isDone && !signal?.aborted; ) {
      const figures = await slow.ask("experiment", number, plan);
      if (!signal?.aborted) report(figures);
      isDone = figures.isDone;
    }
  } finally {
    await slow.ask("endExperiment", number);
  }
}
