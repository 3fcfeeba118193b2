// Plans for the same pieces beside the best one, a move at a time.

import type { JSX } from "preact";
import type { BestView, Played } from "../engine";
import { say } from "../words";
import { rowsFor, Still } from "./Board";
import { Stepper } from "./Plan";
import { usePlace } from "./place";

export function SideBySide({ best, width }: { best: BestView; width: number }): JSX.Element {
  const { answer, plans } = best;
  const count = Math.max(...plans.map(({ moves }) => moves.length));
  const [at, goTo] = usePlace(best, count);
  const height = rowsFor(
    plans.flatMap(({ moves }) => moves),
    4,
  );
  const soFar = ({ lines, slip }: Played): string =>
    [
      say("best-rows", { rows: lines[at] ?? lines.at(-1) ?? 0 }),
      slip === at ? say("best-slip") : [],
    ]
      .flat()
      .join(" ");
  const spoken = plans.map((it) => `${it.name}: ${it.moves[at]?.name ?? ""}. ${soFar(it)}`);
  return (
    <div class="stack side-by-side">
      <p role="status">
        <b>{answer}</b>
      </p>
      {plans.map(({ account }) => account && <p key={account}>{account}</p>)}
      {count > 0 && (
        <>
          <div class="stills">
            {plans.map((plan) => {
              const scene = plan.moves[at];
              const caption = (
                <>
                  <b>{plan.name}</b> {soFar(plan)}
                </>
              );
              return (
                <div key={plan.name} class={plan.slip === at ? "slip" : undefined}>
                  {scene ? (
                    <Still scene={scene} width={width} height={height} caption={caption} />
                  ) : (
                    <p class="small">{caption}</p>
                  )}
                </div>
              );
            })}
          </div>
          <Stepper at={at} count={count} goTo={goTo} spoken={spoken.join(" ")}>
            {say("best-move", { number: at + 1, count })}
          </Stepper>
        </>
      )}
    </div>
  );
}
