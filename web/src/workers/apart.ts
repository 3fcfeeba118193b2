// Work that can take seconds. Each question has a worker of its own, which is ended as soon as its
// answer is no longer wanted.

import { useEffect, useState } from "preact/hooks";
import type { Aim, BestView, DiagnosisView, Setup } from "../engine";
import type { Answer } from "../hooks";
import { messageOf } from "../state/problem";
import { language } from "../words";
import { quick } from "./clients";

export interface Question {
  setup: Setup;
  /** The reader's own moves, if they have made any. */
  aims: Aim[];
}

export function useBest(question: Question | undefined): Answer<Question, BestView> | undefined {
  return useApart(question, (worker, { setup, aims }) => worker.ask("findBest", setup, aims));
}

export function useDiagnosis(setup: Setup | undefined): Answer<Setup, DiagnosisView> | undefined {
  return useApart(setup, (worker, setup) => worker.ask("diagnose", setup));
}

/** The answer to just this question, once it has come. With no question, any work is cancelled. */
function useApart<Q, A>(
  question: Q | undefined,
  ask: (worker: typeof quick, question: Q) => Promise<A>,
): Answer<Q, A> | undefined {
  const [answer, setAnswer] = useState<Answer<Q, A>>();
  const spoken = language();
  useEffect(() => {
    if (!question) return;
    const worker = quick.another();
    ask(worker, question)
      .then(
        (value) => setAnswer({ question, value }),
        (cause) => setAnswer({ question, problem: messageOf(cause) }),
      )
      .finally(() => worker.end());
    return () => worker.end();
  }, [question, spoken]);
  return answer?.question === question ? answer : undefined;
}
