// The search for the best plan. It can take seconds, so each has a worker of its own, which is ended
// as soon as its answer is no longer wanted.

import { useEffect, useState } from "preact/hooks";
import type { Aim, BestView, Setup } from "../engine";
import type { Answer } from "../hooks";
import { messageOf } from "../state/problem";
import { language } from "../words";
import { quick } from "./clients";

export interface Question {
  setup: Setup;
  /** The reader's own moves, if they have made any. */
  aims: Aim[];
}

/** The answer to just this question, once it has come. With no question, any search is cancelled. */
export function useBest(question: Question | undefined): Answer<Question, BestView> | undefined {
  const [answer, setAnswer] = useState<Answer<Question, BestView>>();
  const spoken = language();
  useEffect(() => {
    if (!question) return;
    const solver = quick.another();
    solver
      .ask("findBest", question.setup, question.aims)
      .then(
        (value) => setAnswer({ question, value }),
        (cause) => setAnswer({ question, problem: messageOf(cause) }),
      )
      .finally(() => solver.end());
    return () => solver.end();
  }, [question, spoken]);
  return answer?.question === question ? answer : undefined;
}
