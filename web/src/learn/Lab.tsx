// The reader changes the bot, and sees what that does to its games.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { catalogue } from "../catalogue";
import type { BotChoice, Figures } from "../engine";
import { useSeen } from "../hooks";
import type { Complain } from "../parts/Complaint";
import { Segments, Slider } from "../parts/fields";
import { IconButton } from "../parts/Icon";
import { capitalised, number, say } from "../words";
import { runExperiment } from "../workers/experiments";
import { barOf, Chart } from "./Chart";
import { GAMES, planOf } from "./setups";

const MOST_RUNS = 6;

interface Run {
  key: string;
  bot: BotChoice;
  figures: Figures;
}

interface Props {
  order: string[];
  setOrder: (order: string[]) => void;
  complain: Complain;
}

const usualWeights = (): Record<string, number> =>
  Object.fromEntries(catalogue().weights.map(({ name, value }) => [name, value]));

const priorityName = (name: string): string =>
  catalogue().priorities.find((it) => it.name === name)?.label ?? name;

function describe(bot: BotChoice): string {
  if (typeof bot === "string" || "name" in bot) return "";
  if ("priorities" in bot) return bot.priorities.map(priorityName).join(" › ");
  return say("lab-weights-run", { list: Object.values(bot.weights).join(", ") });
}

export function Lab({ order, setOrder, complain }: Props): JSX.Element {
  const [isSeen, section] = useSeen<HTMLElement>();
  const [method, setMethod] = useState<"priorities" | "weights">("priorities");
  const [weights, setWeights] = useState(usualWeights);
  const [runs, setRuns] = useState<Run[]>([]);
  const bot = useMemo<BotChoice>(
    () => (method === "weights" ? { weights } : { priorities: order }),
    [method, weights, order],
  );
  const key = JSON.stringify(bot);

  useEffect(() => {
    if (!isSeen) return;
    const stop = new AbortController();
    // A run that was given up is dropped, so that a slider on the move leaves no trail.
    const report = (figures: Figures): void =>
      setRuns((runs) =>
        [
          ...runs.filter((run) => run.key !== key && run.figures.games === GAMES),
          { key, bot, figures },
        ].slice(-MOST_RUNS),
      );
    const timer = setTimeout(
      () =>
        runExperiment(planOf(bot), report, stop.signal).catch((cause) =>
          complain("problem-bot", cause),
        ),
      120,
    );
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [isSeen, bot, key, complain]);

  const swap = (upper: number): void =>
    setOrder(order.toSpliced(upper, 2, ...order.slice(upper, upper + 2).reverse()));
  const reset = (): void =>
    method === "weights"
      ? setWeights(usualWeights())
      : setOrder(catalogue().priorities.map(({ name }) => name));
  const bars = runs.map((run) => ({
    ...barOf(run.key, capitalised(describe(run.bot)), run.figures),
    isMarked: run.key === key,
  }));
  const latest = runs.find((run) => run.key === key && run.figures.games === GAMES);
  const shown = bars.find((bar) => bar.isMarked)?.shown ?? "…";
  const before = bars.findLast((bar) => !bar.isMarked)?.shown;
  const most = Math.max(...runs.map((run) => run.figures.mean));

  return (
    <section ref={section} aria-labelledby="lab-title">
      <div class="heading">
        <h2 id="lab-title">{say("lab-title")}</h2>
        <p>{say("lab-lead", { games: GAMES })}</p>
      </div>
      <div class="lab">
        <div class="card stack">
          <Segments
            label={say("lab-method")}
            value={method}
            options={[
              ["priorities", say("lab-priorities")],
              ["weights", say("lab-weights")],
            ]}
            onChange={setMethod}
          />
          {method === "priorities" ? (
            <ol class="order">
              {order.map((name, index) => (
                <li key={name}>
                  <b>{index + 1}</b>
                  <span>{capitalised(priorityName(name))}</span>
                  <IconButton
                    icon="up"
                    label={say("lab-up", { what: priorityName(name) })}
                    isIdle={index === 0}
                    onClick={() => swap(index - 1)}
                  />
                  <IconButton
                    icon="down"
                    label={say("lab-down", { what: priorityName(name) })}
                    isIdle={index === order.length - 1}
                    onClick={() => swap(index)}
                  />
                </li>
              ))}
            </ol>
          ) : (
            <div>
              <p class="small">{say("lab-weights-text")}</p>
              {catalogue().weights.map(({ name, label }) => (
                <Slider
                  key={name}
                  label={capitalised(label)}
                  about={say(`about-${name}`)}
                  value={weights[name] ?? 0}
                  limits={[-8, 4, 0.25]}
                  shown={number(weights[name] ?? 0, 2)}
                  onChange={(weight) => setWeights({ ...weights, [name]: weight })}
                />
              ))}
            </div>
          )}
          <button type="button" onClick={reset}>
            {say("lab-reset")}
          </button>
          {/* Where the chart is off the screen, its newest figure stays beside the controls. */}
          <p class="lab-result" aria-hidden="true">
            {say("chart-title")}: <b>{shown}</b>{" "}
            <small>{before && say("lab-before", { mean: before })}</small>
          </p>
        </div>
        <div class="card">
          {/* Orders differ by tens of lines, and weights by thousands. */}
          {most > 100 ? (
            <Chart bars={bars} most={30_000} ticks={[1, 10, 100, 1000, 10_000]} />
          ) : (
            <Chart bars={bars} most={Math.max(40, 1.1 * most)} />
          )}
          {runs.length < 2 && <p class="small invitation">{say("lab-invitation")}</p>}
          <p class="unseen" role="status">
            {latest && `${say("chart-title")}: ${number(latest.figures.mean, 1)}`}
          </p>
        </div>
      </div>
    </section>
  );
}
