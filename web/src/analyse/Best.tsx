// The best that the queue can do, beside what the bot makes of it one piece at a time.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Setup, writeLink } from "../engine";
import { SideBySide } from "../parts/SideBySide";
import { say } from "../words";
import { type Question, useBest } from "../workers/apart";

export function Best({ setup }: { setup: Setup }): JSX.Element {
  const [asked, setAsked] = useState<Question>();
  // An edit is another position, so it cancels the search.
  const question = asked?.setup === setup ? asked : undefined;
  const answer = useBest(question);
  const isSearching = !!question && !answer;
  return (
    <div class="card stack best">
      <h2>{say("best-title")}</h2>
      <p class="small">{say("best-text")}</p>
      <div class="row">
        <button
          type="button"
          onClick={() => setAsked(isSearching ? undefined : { setup, aims: [] })}
        >
          {say(isSearching ? "best-cancel" : "best-find")}
        </button>
        <a href={`#learn?${writeLink({ ...setup, bot: { name: "priority" } })}`}>
          {say("best-as-puzzle")}
        </a>
      </div>
      {question && !answer?.value && (
        <p role="status">{answer?.problem ?? say("best-searching")}</p>
      )}
      {answer?.value && <SideBySide best={answer.value} width={setup.width} />}
    </div>
  );
}
