// Whether the known pieces make a perfect clear, and how.

import type { JSX } from "preact";
import type { PerfectView } from "../engine";
import { rowsFor } from "../parts/Board";
import { useKeyboard } from "../parts/keyboard";
import { describeStep, PLAN_KEYS, PlanStill, Stepper } from "../parts/Plan";
import { usePlace } from "../parts/place";
import { say } from "../words";

interface Props {
  perfect: PerfectView;
  width: number;
  isShown: boolean;
}

export function Perfect({ perfect, width, isShown }: Props): JSX.Element {
  const { answer, steps, fate } = perfect;
  const [at, goTo] = usePlace(perfect, steps.length);
  const step = steps[at];
  useKeyboard(isShown && !!step, ({ key }) => {
    const by = PLAN_KEYS[key];
    if (by) goTo(at + by);
    return !!by;
  });
  const scenes = steps.map(({ scene }) => scene);
  return (
    <div class="perfect" data-perfect={answer}>
      <div>
        <h3>{say("perfect-title")}</h3>
        <p>{say(`perfect-${answer}`)}</p>
        {fate && <p data-fate>{say("perfect-fate", { fate })}</p>}
      </div>
      {step && (
        <div>
          <PlanStill step={step} width={width} height={rowsFor(scenes, 4)} />
          <Stepper at={at} count={steps.length} goTo={goTo} spoken={describeStep(step)}>
            {step.caption}
          </Stepper>
        </div>
      )}
    </div>
  );
}
