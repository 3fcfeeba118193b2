// Why the reader's bot loses, with a change to try and a way back.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BotChoice, Setup } from "../engine";
import { Passage } from "../parts/Passage";
import { type Bench, soundBot, takeBot, writtenBot } from "../state/bench";
import { say } from "../words";
import { useDiagnosis } from "../workers/apart";
import { classic } from "./setups";

interface Applied {
  before: BotChoice;
  after: BotChoice;
}

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

export function Diagnosis({ bench }: { bench: Bench }): JSX.Element {
  const [asked, setAsked] = useState<Setup>();
  const [applied, setApplied] = useState<Applied[]>([]);
  const bot = soundBot(bench);
  const setup = bot && classic(bench.size, bot);
  // An answer is about one bot on one size, and goes when either changes.
  const question = isSame(asked, setup) ? asked : undefined;
  const answer = useDiagnosis(question);
  const found = answer?.value;
  const last = applied.findLastIndex(({ after }) => isSame(after, writtenBot(bench)));
  const before = applied[last]?.before;

  const apply = (file: string): void => {
    setApplied([...applied, { before: writtenBot(bench), after: { file } }]);
    setAsked(undefined);
    takeBot({ file });
  };
  const takeBack = (bot: BotChoice): void => {
    setApplied(applied.slice(0, last));
    takeBot(bot);
  };
  // One button asks and then applies, so that the keyboard's focus stays on it through every round.
  const file = found?.file;
  const isIdle = !setup || (question !== undefined && !file && !answer?.problem);
  const next = (): void => (file ? apply(file) : setAsked(setup));

  return (
    <div class="stack diagnosis">
      <div class="stack" role="status">
        {question && !answer && <p class="small">{say("lab-why-working")}</p>}
        {answer?.problem && <p>{answer.problem}</p>}
        {found && <p>{found.answer}</p>}
        {found && <Passage parts={[{ text: found.advice }]} />}
      </div>
      <div class="row">
        <button type="button" aria-disabled={isIdle} onClick={isIdle ? undefined : next}>
          {say(file ? "lab-why-apply" : "lab-why")}
        </button>
        {before && (
          <button type="button" onClick={() => takeBack(before)}>
            {say("lab-why-undo")}
          </button>
        )}
      </div>
      {found && (
        <details>
          <summary>{say("lab-why-evidence")}</summary>
          <Passage parts={found.evidence} />
        </details>
      )}
    </div>
  );
}
