// The best games of the kind that is on the board.

import type { JSX } from "preact";
import type { HighScore } from "../storage/scores";
import { clock, language, number, numeral, say } from "../words";

interface Props {
  /** The kind of game, in words. */
  kind: string;
  isRace: boolean;
  scores: HighScore[];
  /** The id of the game on the board. */
  current: string;
}

export function HighScores({ kind, isRace, scores, current }: Props): JSX.Element {
  const points: Column = ["score", ({ score }) => number(score)];
  const time: Column = ["time", ({ ms }) => clock(ms, isRace ? 2 : 0)];
  const columns: Column[] = [
    ...(isRace ? [time, points] : [points, time]),
    ["lines", ({ lines }) => number(lines)],
    ["scores-speed", ({ speed }) => numeral(Math.round(speed * 10) / 10)],
    ["scores-date", ({ savedAt }) => dateOf(savedAt)],
  ];
  return (
    <div class="card stack scores">
      <h2>{say("scores-title", { game: kind })}</h2>
      {scores.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{say("scores-rank")}</span>
              </th>
              {columns.map(([heading]) => (
                <th key={heading} scope="col">
                  {say(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scores.map((score, index) => (
              <tr key={score.id} aria-current={score.id === current}>
                <th scope="row">{index + 1}.</th>
                {columns.map(([heading, value]) => (
                  <td key={heading}>{value(score)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="small">{say(isRace ? "scores-about-race" : "scores-about")}</p>
    </div>
  );
}

type Column = [heading: string, value: (score: HighScore) => string];

const DATE = { day: "numeric", month: "numeric", year: "2-digit" } as const;

/** In the order that the reader's region writes a date, if the page speaks its language. */
function dateOf(time: number): string {
  const locale = navigator.language.startsWith(language()) ? undefined : language();
  return new Date(time).toLocaleDateString(locale, DATE);
}
