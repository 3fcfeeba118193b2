// The reader's tries on one size, side by side.

import type { JSX } from "preact";
import { download } from "../download";
import { pairedDifference, triesAsCsv } from "../engine";
import { type Bench, takeBot } from "../state/bench";
import { type Tries, whyUnequal } from "../state/tries";
import type { Try } from "../storage/tries";
import { capitalised, language, number, numeral, say } from "../words";
import { type Bar, barOf, Chart } from "./Chart";
import { Diagnosis } from "./Diagnosis";
import { priorityName } from "./Dials";
import { MAX_PIECES } from "./setups";

const MOST_BARS = 6;

interface Props {
  bench: Bench;
  tries: Tries;
  current: Try | undefined;
  /** The finished try on this size that the reader came from. */
  before: Try | undefined;
}

function describe({ bot, summary }: Try): JSX.Element | string {
  if (typeof bot === "string" || "name" in bot || "file" in bot) return <code>{summary}</code>;
  if ("priorities" in bot) return capitalised(bot.priorities.map(priorityName).join(" › "));
  // A list of numbers with decimal commas needs another mark between them.
  const list = Object.values(bot.weights)
    .map(numeral)
    .join(language() === "id" ? "; " : ", ");
  return capitalised(say("lab-weights-run", { list }));
}

/** In parts, within which no line may break. */
const command = (size: string, games: number): string[] => [
  "balok simulate",
  "--bot mine.toml",
  `--size ${size}`,
  `--games ${games}`,
  `--max-pieces ${MAX_PIECES}`,
];

/** Bots are compared game by game, which is far sharper than a look at two intervals. */
function difference(current: Try, before: Try): string {
  const why = whyUnequal(current.figures, before.figures);
  if (why) return say("lab-no-difference", { number: before.number, why });
  const games = ({ figures }: Try): Float64Array => new Float64Array(figures.eachGame);
  const [mean, low, high] = pairedDifference(games(current), games(before));
  if (mean === undefined || low === undefined || high === undefined) return "";
  const signed = (lines: number): string => `${lines > 0 ? "+" : ""}${number(lines, 1)}`;
  const figures = { mean: signed(mean), low: signed(low), high: signed(high) };
  const verdict = low > 0 || high < 0 ? "real" : "noise";
  return say("lab-difference", { number: before.number, ...figures, verdict });
}

/** The first few games of a try say little of the rest, so an interrupted one has no figure. */
export function barOfTry({ key, figures }: Try, playing?: string): Bar {
  if (figures.isDone || key === playing) return barOf(key, "", figures);
  const note = say("lab-interrupted", { games: figures.games });
  return { key, label: "", value: 0, shown: "–", note };
}

export function Results({ bench, tries, current, before }: Props): JSX.Element {
  const all = tries.all.toSorted((one, other) => one.number - other.number);
  const onSize = all.filter((it) => it.size === bench.size);
  const shown = onSize.filter(
    (it, at) => it === current || it === before || at >= onSize.length - MOST_BARS,
  );
  const label = (found: Try): JSX.Element => (
    <>
      <small>{say("lab-try", { number: found.number })}</small> {describe(found)}{" "}
      {found !== current && (
        <button
          type="button"
          class="inline"
          aria-label={say("lab-restore-try", { number: found.number })}
          onClick={() => takeBot(found.bot)}
        >
          {say("lab-restore")}
        </button>
      )}
    </>
  );
  const bars = shown.map((it) => ({
    ...barOfTry(it, tries.playing),
    label: label(it),
    isMarked: it === current,
  }));
  const most = Math.max(...bars.map(({ value }) => value));
  const done = current?.figures.isDone ? current.figures : undefined;

  return (
    <div class="card stack results-of-tries">
      {/* Orders differ by tens of lines, and weights by thousands. */}
      {most > 100 ? (
        <Chart bars={bars} most={Math.max(30_000, most)} ticks={[1, 10, 100, 1000, 10_000]} />
      ) : (
        <Chart bars={bars} most={Math.max(40, 1.1 * most)} />
      )}
      {done && current && before && <p class="small difference">{difference(current, before)}</p>}
      <Diagnosis bench={bench} />
      {all.length < 2 && <p class="small invitation">{say("lab-invitation")}</p>}
      {done && bench.method === "file" && (
        <p class="small">
          {say("lab-file-command")}{" "}
          <code class="command">
            {command(bench.size, done.games).map((part) => (
              <span key={part}>{part} </span>
            ))}
          </code>
        </p>
      )}
      <div class="row">
        <button
          type="button"
          onClick={() => download("balok-tries.csv", "text/csv", triesAsCsv(all, MAX_PIECES))}
        >
          {say("lab-csv")}
        </button>
      </div>
      <p class="unseen" role="status">
        {done && `${say("chart-title")}: ${number(done.mean, 1)}`}
      </p>
    </div>
  );
}
