// A bot's view of a position, for the analysis board and for hints.

import { type Answer, useAnswer } from "../hooks";
import { say } from "../words";
import type { Analysis, Setup } from ".";
import { quick } from "./helpers";

const analyse = (setup: Setup): Promise<Analysis> => quick.ask("analyse", setup);

const fetchModel = (setup: Setup): Promise<void> => quick.fetchModel(setup);

export function useAnalysis(setup: Setup | undefined): Answer<Setup, Analysis> | undefined {
  return useAnswer(setup, analyse, fetchModel);
}

/** What the reader is waiting for, in words. */
export function waitingFor(setup: Setup): string {
  return say(quick.lacksModel(setup) ? "fetching-model" : "thinking");
}
