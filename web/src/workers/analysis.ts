// A bot's view of a position, for the analysis board.

import type { Analysis, Setup } from "../engine";
import { type Answer, useAnswer } from "../hooks";
import { say } from "../words";
import { quick } from "./clients";

const analyse = (setup: Setup): Promise<Analysis> => quick.ask("analyse", setup);

export const fetchModel = (setup: Setup): Promise<void> => quick.fetchModel(setup);

export function useAnalysis(setup: Setup | undefined): Answer<Setup, Analysis> | undefined {
  return useAnswer(setup, analyse, fetchModel);
}

/** What the reader is waiting for, in words. */
export function waitingFor(setup: Setup): string {
  return say(quick.lacksModel(setup) ? "fetching-model" : "thinking");
}
