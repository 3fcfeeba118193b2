// The reader changes the bot, and sees what that does to its games.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ruleSets } from "../catalogue";
import { useSeen, useStore } from "../hooks";
import { Segments, Select } from "../parts/fields";
import { changeBench, resetBot, soundBot } from "../state/bench";
import { keyOnTheBench, showLab, tryBefore } from "../state/tries";
import { say } from "../words";
import { Order, Weights } from "./Dials";
import { Editor } from "./Editor";
import { barOfTry, Results } from "./Results";
import { classic, sidesOf } from "./setups";

interface Props {
  /** Shows the bot thinking. */
  watch: () => void;
}

const numbers = (values: number[] = []): [number, number][] => values.map((it) => [it, it]);

export function Lab({ watch }: Props): JSX.Element {
  const [isSeen, section] = useSeen<HTMLElement>();
  const [bench, tries] = [useStore("bench"), useStore("tries")];
  const key = keyOnTheBench({ bench, tries });
  const current = tries.all.find((it) => it.key === key);
  const isSound = soundBot(bench) !== undefined;
  const [width, height] = sidesOf(bench.size);
  const { rules } = classic("10x10", "coach");
  const limits = ruleSets().find((it) => it.rules === rules);
  const before = tryBefore(tries.all, current, bench.size);

  useEffect(() => {
    if (isSeen) showLab();
  }, [isSeen]);

  useEffect(() => {
    if (bench.linksOpened > 0) section.current?.scrollIntoView();
  }, [bench.linksOpened]);

  return (
    <section ref={section} aria-labelledby="lab-title">
      <div class="heading">
        <h2 id="lab-title">{say("lab-title")}</h2>
        <p>{say("lab-lead")}</p>
      </div>
      <div class={`lab by-${bench.method}`}>
        <div class="card stack">
          <Segments
            label={say("lab-method")}
            value={bench.method}
            options={[
              ["priorities", say("lab-priorities")],
              ["weights", say("lab-weights")],
              ["file", say("lab-file")],
            ]}
            onChange={(method) => changeBench({ method })}
          />
          {bench.method === "priorities" && <Order order={bench.order} />}
          {bench.method === "weights" && <Weights weights={bench.weights} />}
          {bench.method === "file" && <Editor bench={bench} />}
          <div class="row">
            <Select
              label={say("width")}
              value={width}
              options={numbers(limits?.widths)}
              onChange={(width) => changeBench({ size: `${width}x${height}` })}
            />
            <Select
              label={say("height")}
              value={height}
              options={numbers(limits?.heights)}
              onChange={(height) => changeBench({ size: `${width}x${height}` })}
            />
            <button type="button" aria-disabled={!isSound} onClick={isSound ? watch : undefined}>
              {say("lab-watch")}
            </button>
            <button type="button" onClick={resetBot}>
              {say("lab-reset")}
            </button>
          </div>
          {/* Where the chart is off the screen, its newest figure stays beside the controls. */}
          <p class="lab-result" aria-hidden="true">
            {say("chart-title")}: <b>{current?.figures.isDone ? barOfTry(current).shown : "…"}</b>{" "}
            <small>{before && say("lab-before", { mean: barOfTry(before).shown })}</small>
          </p>
        </div>
        <Results bench={bench} tries={tries} current={current} before={before} />
      </div>
    </section>
  );
}
