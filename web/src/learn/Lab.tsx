// The reader changes the bot, and sees what that does to its games.

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ruleSets } from "../catalogue";
import { useSeen } from "../hooks";
import type { Complain } from "../parts/Complaint";
import { Segments, Select } from "../parts/fields";
import { say } from "../words";
import { barOf } from "./Chart";
import { Order, Weights } from "./Dials";
import { Editor } from "./Editor";
import { Results } from "./Results";
import { classic, sidesOf } from "./setups";
import { type Try, useTries } from "./tries";
import type { Workbench } from "./workbench";

interface Props {
  bench: Workbench;
  /** Shows the bot thinking. */
  watch: () => void;
  complain: Complain;
}

const numbers = (values: number[] = []): [number, number][] => values.map((it) => [it, it]);

const meanOf = (found?: Try): string => barOf("", "", found?.figures).shown;

export function Lab({ bench, watch, complain }: Props): JSX.Element {
  const [isSeen, section] = useSeen<HTMLElement>();
  const [tries, current] = useTries(bench, isSeen, complain);
  const [width, height] = sidesOf(bench.size);
  const { rules } = classic("10x10", "coach");
  const limits = ruleSets().find((it) => it.rules === rules);
  const before = tries.findLast((it) => it !== current && it.size === bench.size);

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
            onChange={bench.setMethod}
          />
          {bench.method === "priorities" && <Order bench={bench} />}
          {bench.method === "weights" && <Weights bench={bench} />}
          {bench.method === "file" && <Editor bench={bench} complain={complain} />}
          <div class="row">
            <Select
              label={say("width")}
              value={width}
              options={numbers(limits?.widths)}
              onChange={(width) => bench.setSize(`${width}x${height}`)}
            />
            <Select
              label={say("height")}
              value={height}
              options={numbers(limits?.heights)}
              onChange={(height) => bench.setSize(`${width}x${height}`)}
            />
            <button
              type="button"
              aria-disabled={!bench.bot}
              onClick={bench.bot ? watch : undefined}
            >
              {say("lab-watch")}
            </button>
            <button type="button" onClick={bench.reset}>
              {say("lab-reset")}
            </button>
          </div>
          {/* Where the chart is off the screen, its newest figure stays beside the controls. */}
          <p class="lab-result" aria-hidden="true">
            {say("chart-title")}: <b>{meanOf(current)}</b>{" "}
            <small>{before && say("lab-before", { mean: meanOf(before) })}</small>
          </p>
        </div>
        <Results bench={bench} tries={tries} current={current} before={before} />
      </div>
    </section>
  );
}
