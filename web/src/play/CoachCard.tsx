// What the coach says during a game, and how a drill stands.

import type { JSX } from "preact";
import { describeStep, PlanButtons, Stepper } from "../parts/Plan";
import { say } from "../words";
import type { Word } from "./advice";
import { Figures } from "./Figures";
import type { GameLoop, Picture } from "./loop";
import type { Reading } from "./reading";

interface Props {
  loop: GameLoop;
  picture: Picture;
  word: Word | undefined;
  reading: Reading;
}

export function progressOf({ drill }: Picture): string {
  if (!drill) return "";
  const progress = say("drill-progress", { solved: drill.solved, all: drill.all });
  return drill.hasJustSolved ? `${say("drill-right")} ${progress}` : progress;
}

/** A game that begins from a position to think about, which no banner may cover. */
export const startsFromAPosition = ({ phase, game, isAssisted }: Picture): boolean =>
  phase === "ready" && (game.pieces > 0 || isAssisted);

export function CoachCard({ loop, picture, word, reading }: Props): JSX.Element {
  const { phase, drill } = picture;
  const { pages, at, goTo } = reading;
  const page = pages[at];
  const isWaiting = phase === "waiting" || (startsFromAPosition(picture) && !drill);
  const plans = word?.advice?.plans ?? [];
  const hasMorePages = plans.flatMap(({ steps }) => steps).length > 1;
  const keys = word?.move && loop.session.keysTo(word.move);
  // The card that the wait for a grade opened would shrink a phone's board after every move.
  const isLong = !!word && (!picture.awaitsGrade || word.hasFailed);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a click on a control must leave the focus, and so Space, with the game
    <div
      class={isLong ? "card hint advice" : "card hint"}
      data-objects={!!word?.objection}
      hidden={!word && !drill && !isWaiting}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls
      tabIndex={0}
      onMouseDown={(event) => {
        const { target } = event;
        if (target instanceof Element && target.closest("button, summary")) event.preventDefault();
      }}
    >
      {drill && (
        <h2>
          <span data-progress>{progressOf(picture)}</span>
          {word?.objection && (
            <span class={`grade ${word.objection.mark.grade}`}>{word.objection.gradeName}</span>
          )}
        </h2>
      )}
      {keys && (
        <p class="small" data-keys>
          {say("keys-to-press", { keys })}
        </p>
      )}
      {word && <p data-word>{word.text}</p>}
      {word?.hasFailed && (
        <button type="button" onClick={() => loop.askForGradeAgain()}>
          {say("try-again")}
        </button>
      )}
      {page && hasMorePages && (
        <Stepper at={at} count={pages.length} goTo={goTo} spoken={describeStep(page.step)}>
          <b>{page.plan.title}</b> {page.step.caption}
        </Stepper>
      )}
      <PlanButtons pages={pages} at={at} goTo={goTo} />
      <Figures
        figures={word?.advice?.figures ?? ""}
        isOpen={reading.showsFigures}
        toggle={reading.toggleFigures}
      />
      {isWaiting && <p class="small">{say("play-waiting")}</p>}
      {phase === "objection" && <p class="small">{say("drill-objection")}</p>}
    </div>
  );
}
