// Greedy against lookahead, learning and the exact optimum, all worked out on the spot.

import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import type { ExperimentPlan, Figures, Scene } from "../engine";
import { useAnswer, useSeen } from "../hooks";
import { Still } from "../parts/Board";
import { complain, dismissProblem } from "../state/problem";
import { number, say } from "../words";
import { quick, slow } from "../workers/clients";
import { runExperiment } from "../workers/experiments";
import { barOf, Chart } from "./Chart";
import { classic, planOf } from "./setups";

const WELL = Array<string>(4).fill("####.#####");

const RUNGS: Record<string, () => ExperimentPlan> = {
  greedy: () => planOf({ name: "priority" }),
  ahead: () => ({ ...planOf({ name: "priority" }), preview: 1, games: 100 }),
  weights: () => planOf({ name: "dellacherie" }),
  // Its games would take many seconds each, so they are stopped.
  survivor: () => ({ ...planOf({ name: "survivor" }), games: 10, maxPieces: 100_000 }),
};

/** The greedy move, then the plan of the same bot when it sees the next piece. */
async function springTrap(): Promise<Scene[]> {
  const setup = { ...classic("10x20", { name: "priority" }), rows: WELL };
  const analyses = await Promise.all(
    ["J", "JI"].map((queue) => quick.ask("analyse", { ...setup, queue })),
  );
  return analyses.flatMap(({ plans }) => plans?.own.steps.map(({ scene }) => scene) ?? []);
}

function solveAll(): Promise<number[]> {
  const solve = (name: string, optimal: boolean) =>
    slow.ask("solve", classic("4x5", { name }), optimal);
  return Promise.all([
    solve("priority", false),
    solve("dellacherie", false),
    solve("priority", true),
  ]);
}

export function Beyond(): JSX.Element {
  const [isSeen, section] = useSeen<HTMLElement>();
  const trap = useAnswer(isSeen || undefined, springTrap)?.value ?? [];
  const exact = useAnswer(isSeen || undefined, solveAll)?.value ?? [];
  const [ladder, setLadder] = useState<Record<string, Figures | undefined>>({});
  const climb = useCallback((rung: string): void => {
    const plan = RUNGS[rung]?.();
    const report = (figures?: Figures): void =>
      setLadder((ladder) => ({ ...ladder, [rung]: figures }));
    report();
    if (!plan) return;
    runExperiment(plan, report).catch((cause) => {
      setLadder(({ [rung]: _, ...others }) => others);
      complain("problem-bot", cause);
    });
  }, []);
  useEffect(() => {
    if (isSeen) ["greedy", "ahead", "weights"].forEach(climb);
  }, [isSeen, climb]);

  const best = exact.at(-1) ?? 1;
  const exactBars = ["ladder-greedy", "ladder-weights", "exact-best"].map((key, index) => {
    const value = exact[index];
    if (value === undefined) return barOf(key, say(key), undefined);
    const note = say("exact-share", { share: Math.round((100 * value) / best) });
    return { key, label: say(key), value, shown: number(value, 2), note, isMarked: value === best };
  });
  const rungs = Object.entries(ladder).map(([rung, figures]) => ({
    ...barOf(rung, say(`ladder-${rung}`), figures),
    isMarked: rung === "survivor",
  }));

  return (
    <section ref={section} aria-labelledby="beyond-title">
      <div class="heading">
        <h2 id="beyond-title">{say("beyond-title")}</h2>
        <p>{say("beyond-lead")}</p>
      </div>
      <div class="beyond">
        <div class="card trap">
          <div>
            <h3>{say("trap-title")}</h3>
            <p>{say("trap-text")}</p>
          </div>
          <div class="stills">
            {["trap-greedy", "trap-ahead", "trap-then"].map(
              (caption, index) =>
                trap[index] && (
                  <Still
                    key={caption}
                    scene={trap[index]}
                    width={10}
                    height={8}
                    caption={say(caption)}
                  />
                ),
            )}
          </div>
        </div>
        <div class="card stack">
          <h3>{say("ladder-title")}</h3>
          <p>{say("ladder-text")}</p>
          <Chart bars={rungs} most={300_000} ticks={[1, 10, 100, 1000, 10_000, 100_000]} />
          <button
            type="button"
            aria-disabled={"survivor" in ladder}
            onClick={() => {
              if ("survivor" in ladder) return;
              dismissProblem();
              climb("survivor");
            }}
          >
            {say("ladder-run")}
          </button>
        </div>
        <div class="card stack">
          <h3>{say("exact-title")}</h3>
          <p>{say("exact-text")}</p>
          <Chart bars={exactBars} most={best} />
        </div>
      </div>
    </section>
  );
}
