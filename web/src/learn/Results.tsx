// The reader's tries on one size, side by side.

import type { JSX } from "preact";
import { download } from "../download";
import { pairedDifference } from "../engine";
import { capitalised, language, number, numeral, say } from "../words";
import { barOf, Chart } from "./Chart";
import { priorityName } from "./Dials";
import { MAX_PIECES } from "./setups";
import { asCsv, type Try } from "./tries";
import type { Workbench } from "./workbench";

const MOST_BARS = 6;

interface Props {
  bench: Workbench;
  tries: Try[];
  current: Try | undefined;
  /** The last other try on this size. */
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
  const games = ({ figures }: Try): Float64Array => new Float64Array(figures.eachGame);
  const [mean, low, high] = pairedDifference(games(current), games(before));
  if (mean === undefined || low === undefined || high === undefined) return "";
  const signed = (lines: number): string => `${lines > 0 ? "+" : ""}${number(lines, 1)}`;
  const figures = { mean: signed(mean), low: signed(low), high: signed(high) };
  const verdict = low > 0 || high < 0 ? "real" : "noise";
  return say("lab-difference", { number: before.number, ...figures, verdict });
}

export function Results({ bench, tries, current, before }: Props): JSX.Element {
  const onSize = tries.filter((it) => it.size === bench.size);
  const shown = onSize.filter((it, at) => it === current || at >= onSize.length - MOST_BARS);
  const label = (found: Try): JSX.Element => (
    <>
      <small>{say("lab-try", { number: found.number })}</small> {describe(found)}{" "}
      {found !== current && (
        <button
          type="button"
          class="inline"
          aria-label={say("lab-restore-try", { number: found.number })}
          onClick={() => bench.take(found.bot)}
        >
          {say("lab-restore")}
        </button>
      )}
    </>
  );
  const bars = shown.map((it) => ({
    ...barOf(it.key, label(it), it.figures),
    isMarked: it === current,
  }));
  const most = Math.max(...shown.map((it) => it.figures.mean));
  const done = current?.figures.isDone ? current.figures : undefined;

  return (
    <div class="card stack results-of-tries">
      {/* Orders differ by tens of lines, and weights by thousands. */}
      {most > 100 ? (
        <Chart bars={bars} most={Math.max(30_000, most)} ticks={[1, 10, 100, 1000, 10_000]} />
      ) : (
        <Chart bars={bars} most={Math.max(40, 1.1 * most)} />
      )}
      {done && current && before && done.capped + before.figures.capped === 0 && (
        <p class="small difference">{difference(current, before)}</p>
      )}
      {tries.length < 2 && <p class="small invitation">{say("lab-invitation")}</p>}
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
        <button type="button" onClick={() => download("balok-tries.csv", "text/csv", asCsv(tries))}>
          {say("lab-csv")}
        </button>
      </div>
      <p class="unseen" role="status">
        {done && `${say("chart-title")}: ${number(done.mean, 1)}`}
      </p>
    </div>
  );
}
