// The moves of a plan, one board at a time.

import type { ComponentChildren, JSX } from "preact";
import type { PlanView, StepView } from "../engine";
import { say } from "../words";
import { Still } from "./Board";
import { IconButton } from "./Icon";

/** The keys that step through a plan, outside a game. In one, the player chooses them. */
export const PLAN_KEYS: Record<string, number> = { ",": -1, ".": 1 };

/** A step in words, for a reader who cannot see the board. */
export function describeStep({ scene, marks }: StepView): string {
  if (marks.length === 0) return scene.name;
  const columns = [...new Set(marks.map(([x]) => x))].sort((a, b) => a - b).join(", ");
  return `${scene.name}. ${say("plan-marks", { cells: marks.length, columns })}`;
}

interface StillProps {
  step: StepView;
  title?: string;
  width: number;
  height: number;
  above?: number;
  hasIndices?: boolean;
  isMatrix?: boolean;
}

export function PlanStill({ step, title, ...board }: StillProps): JSX.Element {
  return (
    <Still
      {...board}
      scene={step.scene}
      marks={step.marks}
      incoming={step.incoming}
      label={describeStep(step)}
      caption={
        title && (
          <>
            <b>{title}</b> {step.caption}
          </>
        )
      }
    />
  );
}

interface ButtonsProps {
  /** Every step of every plan, in order. */
  pages: { plan: PlanView }[];
  at: number;
  goTo: (at: number) => void;
}

/** Where there are several plans, a button for the start of each. */
export function PlanButtons({ pages, at, goTo }: ButtonsProps): JSX.Element | null {
  const plans = [...new Set(pages.map(({ plan }) => plan))];
  if (plans.length < 2) return null;
  return (
    <div class="row plans">
      {plans.map((plan) => (
        <button
          key={plan.title}
          type="button"
          aria-pressed={plan === pages[at]?.plan}
          onClick={() => goTo(pages.findIndex((it) => it.plan === plan))}
        >
          {plan.title}
        </button>
      ))}
    </div>
  );
}

interface StepperProps {
  at: number;
  count: number;
  goTo: (at: number) => void;
  /** What is in view, in words. */
  children: ComponentChildren;
  /** What a screen reader hears besides. */
  spoken: string;
}

export function Stepper({ at, count, goTo, children, spoken }: StepperProps): JSX.Element {
  return (
    <div class="stepper">
      <IconButton
        icon="left"
        label={say("plan-back")}
        isIdle={at <= 0}
        onClick={() => goTo(at - 1)}
      />
      <span role="status">
        {children} <span class="unseen">{spoken}</span>
      </span>
      <IconButton
        icon="right"
        label={say("plan-on")}
        isIdle={at >= count - 1}
        onClick={() => goTo(at + 1)}
      />
    </div>
  );
}
