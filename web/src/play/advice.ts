// The coach's word in a game: the answer to a hint, or its objection to a move.

import { useLayoutEffect } from "preact/hooks";
import type { AdviceView, Judged, Setup, Shown } from "../engine";
import { type Answer, useAnswer } from "../hooks";
import { say } from "../words";
import { fetchModel, waitingFor } from "../workers/analysis";
import { quick } from "../workers/clients";
import type { Attempt, GameLoop, Picture } from "./loop";

export interface Word {
  advice?: AdviceView;
  /** The move that a hint is for. */
  move?: Shown;
  objection?: Judged;
  /** The advice's text, or why there is none yet. */
  text: string;
  hasFailed?: boolean;
}

const askForHint = (setup: Setup): Promise<AdviceView> => quick.ask("hint", setup);

const askToJudge = ({ replay }: Attempt): Promise<Judged> => quick.ask("judgeLast", replay);

const answerTo = <Q, A>(question: Q | undefined, answer?: Answer<Q, A>): Partial<Answer<Q, A>> =>
  answer && answer.question === question ? answer : {};

export function useWord(loop: GameLoop, { hint, attempt, phase }: Picture): Word | undefined {
  const hinted = answerTo(hint, useAnswer(hint, askForHint, fetchModel));
  const judged = answerTo(attempt, useAnswer(attempt, askToJudge));
  const move = hinted.value?.plans[0]?.steps[0]?.scene.shown;
  useLayoutEffect(() => {
    if (move) loop.session.advise(move);
  }, [loop, move]);
  useLayoutEffect(() => {
    const mark = judged.value?.mark;
    if (mark) loop.act((session) => session.takeMark(mark));
  }, [loop, judged.value]);

  if (hint) {
    const advice = hinted.value;
    return { advice, move, text: advice?.text ?? hinted.problem ?? waitingFor(hint) };
  }
  if (phase === "objection" && judged.value) {
    const { advice } = judged.value;
    return { advice, objection: judged.value, text: advice.text };
  }
  return attempt && { text: judged.problem ?? say("thinking"), hasFailed: !!judged.problem };
}
