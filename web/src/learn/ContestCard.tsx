// One step of the search: a placement beside its rival, priority by priority.

import type { JSX } from "preact";
import type { Entrant, LessonView } from "../engine";
import { capitalised, say } from "../words";

export function ContestCard({ view }: { view: LessonView }): JSX.Element {
  const { contest, piece, step, steps } = view;
  if (!contest) return <p class="card">{view.why}</p>;
  const { candidate, rival } = contest;
  const { stage, deciding } = contest.kind;
  const compared = [...candidate.values, ...(rival?.values ?? [])];
  const isDecided = stage === "final" || stage === "choice";
  const value = (entrant: Entrant | null, heading: number): JSX.Element => {
    const decides = heading === deciding && entrant?.leads;
    return (
      <td class={decides ? "wins" : undefined}>
        <span>{entrant?.values[heading] ?? "–"}</span>
        {decides && <span class="unseen"> {say("contest-decides")}</span>}
      </td>
    );
  };

  return (
    <div class="card contest">
      {/* While it runs, a screen reader could not keep up. */}
      <div class="headline" aria-live={view.isPaused ? "polite" : "off"} aria-atomic="true">
        <h2>{contest.title}</h2>
        <p class="why">{view.why}</p>
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">{say("contest-priority")}</th>
            <th scope="col">
              <i class="swatch" style={{ color: `var(--piece-${candidate.scene.shown.piece})` }} />
              {say("contest-this")}
            </th>
            <th scope="col">
              {stage !== "choice" && <i class="swatch outline" />}
              {say(stage === "choice" ? "contest-runner-up" : "contest-best")}
            </th>
          </tr>
        </thead>
        <tbody>
          {contest.headings.map((name, heading) => (
            <tr key={name} class={heading > (deciding ?? Infinity) ? "unasked" : undefined}>
              <th scope="row">
                <b>{heading + 1}</b> {capitalised(name)}
              </th>
              {value(candidate, heading)}
              {value(rival, heading)}
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{say("winners")}</h3>
      <ul class="winners">
        {view.winners.map((winner, rotation) =>
          winner ? (
            <li key={rotation} class={isDecided && winner.leads ? "wins" : undefined}>
              {winner.scene.name}
            </li>
          ) : (
            <li key={rotation} class="awaited" aria-hidden="true" />
          ),
        )}
      </ul>
      <p class="small">
        {say("film-progress", { piece, step, steps })}.{" "}
        {compared.some((value) => value.includes("x")) && say("contest-key")}
      </p>
    </div>
  );
}
