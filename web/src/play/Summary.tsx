// The end of a review: how the game was played, and what to work on.

import type { JSX, RefObject } from "preact";
import type { Judged, SummaryView } from "../engine";
import type { Recording } from "../state/replays";
import { number, say } from "../words";

interface Props {
  recording: Recording;
  judged: Judged[];
  /** There is none until every move is graded. */
  summary: SummaryView | undefined;
  box: RefObject<HTMLElement | null>;
  show: (move: number) => void;
  drill: () => void;
}

export function Summary({ recording, judged, summary, box, show, drill }: Props): JSX.Element {
  const { moves, pace } = recording;
  const figures: [string, string, string | false][] = [
    ["pps", say("pps-about"), number(pace.piecesPerSecond, 2)],
    ["apm", say("apm-about"), pace.attackPerMinute !== null && number(pace.attackPerMinute, 1)],
    ["faults", say("faults-name"), pace.finesseFaults !== null && number(pace.finesseFaults)],
  ];
  return (
    <section ref={box} class="card stack summary" tabIndex={-1} aria-labelledby="summary-title">
      <h2 id="summary-title">{say("review-summary")}</h2>
      <dl>
        {figures.map(
          ([name, label, value]) =>
            value && (
              <div key={name}>
                <dt class="small">{label}</dt>
                <dd data-figure={name}>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <p data-summary>{summary?.text ?? say("review-grading", { done: judged.length, moves })}</p>
      {!!summary?.costliest.length && (
        <>
          <ol>
            {summary.costliest.map((at) => (
              <li key={at}>
                <button type="button" onClick={() => show(at)}>
                  {say("review-move", { number: at + 1, moves })}
                </button>
                <span class={`grade ${judged[at]?.mark.grade}`}>{judged[at]?.gradeName}</span>
                {/* Words that name columns wait for the board that has their numbers. */}
                {!judged[at]?.advice.needsNumbers && <p>{judged[at]?.advice.text}</p>}
              </li>
            ))}
          </ol>
          <button type="button" class="primary" aria-keyshortcuts="D" onClick={drill}>
            {say("drill-start")}
          </button>
        </>
      )}
    </section>
  );
}
