// What follows the bot's choice, to step through: its plan, and a perfect clear that it passes over.

import type { JSX } from "preact";
import type { PlansView } from "../engine";
import { rowsFor } from "../parts/Board";
import { useKeyboard } from "../parts/keyboard";
import { describeStep, PLAN_KEYS, PlanButtons, PlanStill, Stepper } from "../parts/Plan";
import { usePlace } from "../parts/place";
import { say } from "../words";

interface Props {
  plans: PlansView;
  width: number;
  isShown: boolean;
}

export function Plans({ plans, width, isShown }: Props): JSX.Element | null {
  const { own, passedOver, perfect, fate } = plans;
  // A plan of one move is on the large board already.
  const shown = [
    own.steps.length > 1 ? { ...own, title: say("ranking-plan") } : [],
    passedOver ?? [],
  ].flat();
  const pages = shown.flatMap((plan) => plan.steps.map((step) => ({ plan, step })));
  const [at, goTo] = usePlace(plans, pages.length);
  const page = pages[at];
  useKeyboard(isShown && !!page, ({ key }) => {
    const by = PLAN_KEYS[key];
    if (by) goTo(at + by);
    return !!by;
  });
  if (!page && !perfect) return null;
  const scenes = pages.map(({ step }) => step.scene);
  return (
    <div class="plan" data-perfect={perfect}>
      {perfect && (
        <div class="perfect">
          <h3>{say("perfect-title")}</h3>
          <p>{say(`perfect-${perfect}`)}</p>
          {fate && <p data-fate>{say("perfect-fate", { fate })}</p>}
        </div>
      )}
      {page && (
        <div class="walk">
          <PlanStill step={page.step} width={width} height={rowsFor(scenes, 4)} />
          <Stepper at={at} count={pages.length} goTo={goTo} spoken={describeStep(page.step)}>
            <b>{page.plan.title}</b> {page.step.caption}
          </Stepper>
        </div>
      )}
      <PlanButtons pages={pages} at={at} goTo={goTo} />
    </div>
  );
}
