// One step of the search: a placement beside its rival, priority by priority.

import type { JSX } from "preact";
import type { Lesson } from "../engine";
import { capitalised, say } from "../words";

interface Props {
  lesson: Lesson;
  cursor: number;
  piece: number;
  /** While it runs, a screen reader could not keep up. */
  isQuiet: boolean;
}

export function Contest({
  lesson: { analysis, steps },
  cursor,
  piece,
  isQuiet,
}: Props): JSX.Element {
  const step = steps[cursor];
  if (!step) return <p class="card">{analysis.reason}</p>;
  const winners = steps.filter(({ stage }) => stage === "winner");
  const compared = [step.candidate, step.rival].flatMap(
    (move) => analysis.moves[move ?? -1]?.values ?? [],
  );
  const isDecided = step.stage === "final" || step.stage === "choice";
  const value = (move: number | null, heading: number): JSX.Element => {
    const decides = heading === step.deciding && move === step.winner;
    return (
      <td class={decides ? "wins" : undefined}>
        <span>{analysis.moves[move ?? -1]?.values[heading] ?? "–"}</span>
        {decides && <span class="unseen"> {say("contest-decides")}</span>}
      </td>
    );
  };

  return (
    <div class="card contest">
      <div class="headline" aria-live={isQuiet ? "off" : "polite"} aria-atomic="true">
        <h2>{step.title}</h2>
        <p class="why">{step.why}</p>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">{say("contest-priority")}</th>
            <th scope="col">
              <i
                class="swatch"
                style={{
                  color: `var(--piece-${analysis.moves[step.candidate]?.scene.shown.piece})`,
                }}
              />
              {say("contest-this")}
            </th>
            <th scope="col">
              {step.stage !== "choice" && <i class="swatch outline" />}
              {say(step.stage === "choice" ? "contest-runner-up" : "contest-best")}
            </th>
          </tr>
        </thead>
        <tbody>
          {analysis.headings.map((name, heading) => (
            <tr key={name} class={heading > (step.deciding ?? Infinity) ? "unasked" : undefined}>
              <th scope="row">
                <b>{heading + 1}</b> {capitalised(name)}
              </th>
              {value(step.candidate, heading)}
              {value(step.rival, heading)}
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{say("winners")}</h3>
      <ul class="winners">
        {winners.map((sweep) =>
          steps.indexOf(sweep) > cursor ? (
            <li key={sweep.candidate} class="awaited" aria-hidden="true" />
          ) : (
            <li
              key={sweep.candidate}
              class={isDecided && sweep.candidate === step.winner ? "wins" : undefined}
            >
              {analysis.moves[sweep.candidate]?.scene.name}
            </li>
          ),
        )}
      </ul>
      <p class="small">
        {say("film-progress", { piece, step: cursor + 1, steps: steps.length })}.{" "}
        {compared.some((value) => value.includes("x")) && say("contest-key")}
      </p>
    </div>
  );
}
