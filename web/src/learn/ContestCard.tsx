// One step of the search: a placement beside its rival, priority by priority.

import type { JSX } from "preact";
import type { Compared, Entrant, LessonView } from "../engine";
import { capitalised, say } from "../words";

export function ContestCard({ view }: { view: LessonView }): JSX.Element {
  const { contest, piece, step, steps } = view;
  if (!contest) return <p class="card">{view.why}</p>;
  const { candidate, rival, rows, isOrdered } = contest;
  const { stage, deciding } = contest.kind;
  const isDecided = stage === "final" || stage === "choice";
  const value = (entrant: Entrant | null, shown: string, row: Compared): JSX.Element => {
    const decides = row.decides && entrant?.leads;
    return (
      <td class={decides ? "wins" : undefined}>
        <span>{shown || "–"}</span>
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
            <th scope="col">{say(isOrdered ? "contest-priority" : "contest-term")}</th>
            <th scope="col">
              <i class="swatch" style={{ color: `var(--piece-${candidate.scene.shown.piece})` }} />
              {say("contest-this")}
            </th>
            <th scope="col">
              <i class="swatch outline" />
              {say(stage === "choice" ? "contest-runner-up" : "contest-best")}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={place} class={place > (deciding ?? Infinity) ? "unasked" : undefined}>
              <th scope="row">
                {isOrdered && <b>{place + 1}</b>} {capitalised(row.name)}
                {row.meaning && <small> ({row.meaning})</small>}
              </th>
              {value(candidate, row.values[0], row)}
              {value(rival, row.values[1], row)}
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
        {rows.some(({ values }) => values.join().includes("x")) && say("contest-key")}
      </p>
    </div>
  );
}
