// A game, move by move, with the coach's view of each.

import type { JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { downloadReplay } from "../download";
import { type Judged, type Jump, writeLink } from "../engine";
import { Board, rowsFor } from "../parts/Board";
import { IconButton } from "../parts/Icon";
import { KeyList } from "../parts/KeyList";
import { useKeyboard } from "../parts/keyboard";
import { describeStep, PLAN_KEYS, PlanStill, Stepper } from "../parts/Plan";
import { usePlace } from "../parts/place";
import type { Recording } from "../state/replays";
import { clock, say } from "../words";
import { Figures } from "./Figures";
import { useJudgements } from "./judgements";
import { Summary } from "./Summary";

interface Props {
  recording: Recording;
  isShown: boolean;
  /** Where `close` leads, in words. */
  back: string;
  close: () => void;
  playOn: (moves: number) => void;
  /** Draws the drill of some moves, which stands in the review's place until it is closed. */
  drill: (moves: number[], close: () => void) => JSX.Element;
}

/** The keys are the terminal's. */
const JUMPS: Record<string, Jump> = {
  arrowleft: "previous",
  arrowright: "next",
  arrowup: "previousMistake",
  b: "previousMistake",
  arrowdown: "nextMistake",
  n: "nextMistake",
  j: "nextInaccuracy",
  k: "previousInaccuracy",
  home: "first",
  end: "last",
};

export function Review({ recording, isShown, back, close, playOn, drill }: Props): JSX.Element {
  const { judged, current: move, cursor, problem, tryAgain } = useJudgements(recording);
  // The cursor keeps the place. This only has the page drawn again when it moves.
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [isMatrix, setMatrix] = useState(false);
  const [showsFigures, setFigures] = useState(false);
  const [drilled, setDrilled] = useState<number[]>();
  const verdict = useRef<HTMLDivElement>(null);
  const summaryBox = useRef<HTMLElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  const showBoards = (): void => {
    scrollTo(0, 0);
    slider.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    if (!drilled) showBoards();
  }, [drilled]);
  const at = cursor.current();
  // Reading the figures may have scrolled the grade out of sight.
  useLayoutEffect(() => {
    verdict.current?.scrollTo(0, 0);
  }, [at]);
  const place = say("review-move", { number: at + 1, moves: recording.moves });
  const plans = move?.advice.plans ?? [];
  const steps = Math.max(1, ...plans.map(({ steps }) => steps.length));
  const [step, goToStep] = usePlace(at, steps);
  const hasPlans =
    steps > 1 || judged.some(({ advice }) => advice.plans.some(({ steps }) => steps.length > 1));
  const summary = cursor.summary();
  const { imported } = recording;
  const sides = plans.flatMap(({ title, steps }, index) => {
    // A plan that is shorter than the other stays at its last move.
    const shown = steps[Math.min(step, steps.length - 1)];
    return shown ? { shown, title: imported && index === 0 ? imported.player : title } : [];
  });
  const rows =
    rowsFor(
      plans.flatMap(({ steps }) => steps.map(({ scene }) => scene)),
      0,
    ) - 1;
  const stakes = move ? stakesOf(move) : [];
  const showSummary = (): void => {
    summaryBox.current?.focus({ preventScroll: true });
    summaryBox.current?.scrollIntoView({ block: "nearest" });
  };
  const jump = (to: Jump): void => {
    // The summary follows the last move.
    if (to === "next" && !cursor.canJump(to)) {
      showSummary();
      return;
    }
    if (summaryBox.current?.contains(document.activeElement)) showBoards();
    cursor.jump(to);
    redraw();
  };
  const startDrill = (): void => {
    // Until there is a drill, the summary says why there is none.
    if (summary?.costliest.length) setDrilled(summary.costliest);
    else showSummary();
  };

  const commands: Record<string, () => void> = {
    enter: () => playOn(at),
    m: () => setMatrix(!isMatrix),
    f: () => setFigures(!showsFigures),
    s: () => (document.activeElement === summaryBox.current ? showBoards() : showSummary()),
    d: startDrill,
    q: close,
    escape: close,
  };
  useKeyboard(isShown && !drilled, ({ key, repeat }) => {
    const [to, command] = [JUMPS[key.toLowerCase()], commands[key.toLowerCase()]];
    const by = PLAN_KEYS[key];
    if (to) jump(to);
    if (by) goToStep(step + by);
    // The Enter that opened the review may still be held.
    if (!repeat) command?.();
    return !!(to || by || command);
  });

  if (drilled) return drill(drilled, () => setDrilled(undefined));

  // What changes from move to move has a fixed height, so no button moves beneath a pointer.
  return (
    <div class="review" aria-busy={judged.length < recording.moves && !problem}>
      <div>
        <div class={imported?.opponent ? "stills with-opponent" : "stills"}>
          {move &&
            sides.map(({ shown, title }) => (
              <PlanStill
                key={`${title} ${step}`}
                step={shown}
                title={title}
                width={move.setup.width}
                height={move.setup.height}
                above={Math.max(0, rows - move.setup.height)}
                hasIndices={move.advice.needsNumbers || (showsFigures && !!move.advice.figures)}
                isMatrix={isMatrix}
              />
            ))}
          {move?.opponentRows && imported?.opponent && (
            <figure class="still other">
              <Board
                width={move.setup.width}
                height={move.setup.height}
                rows={move.opponentRows}
                label={say("opponent")}
              />
              <figcaption>
                <bdi>{imported.opponent.player}</bdi>
              </figcaption>
            </figure>
          )}
        </div>
        {hasPlans && (
          <Stepper
            at={step}
            count={steps}
            goTo={goToStep}
            spoken={sides.map(({ shown, title }) => `${title}: ${describeStep(shown)}`).join("; ")}
          >
            {say("plan-place", { number: step + 1, moves: steps })}
          </Stepper>
        )}
      </div>
      <div class="card stack">
        {imported && (
          <h2 class="whose">
            {say("import-game", { round: imported.round, player: imported.player })}
          </h2>
        )}
        <div class="row steps">
          <IconButton
            icon="left"
            label={say("review-previous")}
            isIdle={!cursor.canJump("previous")}
            onClick={() => jump("previous")}
          />
          <IconButton
            icon="right"
            label={say("review-next")}
            isIdle={!cursor.canJump("next")}
            onClick={() => jump("next")}
          />
          <IconButton
            icon="up"
            label={say("review-previous-mistake")}
            isIdle={!cursor.canJump("previousMistake")}
            onClick={() => jump("previousMistake")}
          />
          <button
            type="button"
            class="primary"
            aria-disabled={!cursor.canJump("nextMistake") && cursor.graded() === recording.moves}
            onClick={() => jump("nextMistake")}
          >
            {say("review-mistake")}
          </button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long reason scrolls */}
        <div ref={verdict} class="verdict" role="status" tabIndex={0}>
          <h2>
            {place} {move && <span class={`grade ${move.mark.grade}`}>{move.gradeName}</span>}
          </h2>
          {stakes.length > 0 && <div class="small stakes">{stakes.join(" · ")}</div>}
          <p>{move?.advice.text ?? problem ?? say("thinking")}</p>
          <Figures
            figures={move?.advice.figures ?? ""}
            isOpen={showsFigures}
            toggle={() => setFigures(!showsFigures)}
          />
          {!move && problem && (
            <button type="button" onClick={tryAgain}>
              {say("try-again")}
            </button>
          )}
        </div>
        <div>
          <Plot judged={judged} moves={recording.moves} at={at} />
          <input
            ref={slider}
            type="range"
            data-shares-keys
            min={0}
            max={recording.moves - 1}
            value={at}
            aria-label={say("review-title")}
            aria-valuetext={place}
            onInput={({ currentTarget }) => {
              cursor.goTo(currentTarget.valueAsNumber);
              redraw();
            }}
          />
          <p class="small">{say("review-plot")}</p>
        </div>
        <div class="row">
          <button
            type="button"
            aria-disabled={!cursor.canJump("nextInaccuracy") && cursor.graded() === recording.moves}
            onClick={() => jump("nextInaccuracy")}
          >
            {say("review-inaccuracy")}
          </button>
          <button type="button" onClick={showSummary}>
            {say("review-summary")}
          </button>
          <button type="button" onClick={() => playOn(at)}>
            {say("review-play-on")}
          </button>
          <a class="button" href={move && `#analyse?${writeLink(move.setup)}`}>
            {say("review-analyse")}
          </a>
          <button type="button" onClick={() => downloadReplay(recording.file)}>
            {say("play-save")}
          </button>
          <button type="button" onClick={close}>
            {back}
          </button>
        </div>
        <p class="small tally">
          {recording.isWon && <b>{say("status-won")}. </b>}
          {say("review-tally", {
            best: cursor.count("best"),
            mistakes: cursor.count("mistake"),
            blunders: cursor.count("blunder"),
          })}
        </p>
        {imported && <p class="small">{say("import-privacy")}</p>}
        <KeyList
          keys={[
            ["← →", say("review-keys-moves")],
            ["↑ ↓", say("review-keys-mistakes")],
            ["K J", say("review-keys-inaccuracies")],
            ["Home End", say("review-keys-ends")],
            [", .", say("review-keys-plan")],
            ["F", say("figures")],
            ["S", say("review-summary")],
            ["D", say("drill-title")],
            ["M", say("chapter-matrix")],
            ["Enter", say("review-play-on")],
            ["Esc", back],
          ]}
        />
      </div>
      <Summary
        recording={recording}
        judged={judged}
        // The cursor keeps its marks while the moves are worded again in another language.
        summary={judged.length === recording.moves ? summary : undefined}
        box={summaryBox}
        show={(move) => {
          cursor.goTo(move);
          redraw();
          showBoards();
        }}
        drill={startDrill}
      />
    </div>
  );
}

/** What a move had to reckon with, and the keys that it wasted. */
function stakesOf({ setup, time, announced, surge, finesseFaults }: Judged): string[] {
  return [
    clock(time, 0),
    setup.queue.length > 1 && say("review-pieces", { pieces: setup.queue }),
    !!setup.hold && say("review-hold", { piece: setup.hold }),
    !!setup.rowsToGo && say("review-to-go", { rows: setup.rowsToGo }),
    setup.backToBack && say("review-back-to-back", { chain: setup.chain }),
    setup.combo > 1 && say("review-combo", { count: setup.combo - 1 }),
    setup.incoming > 0 && say("incoming", { rows: setup.incoming }),
    announced > 0 && say("review-announced", { rows: announced }),
    surge > 0 && say("review-surge", { rows: surge }),
    finesseFaults > 0 && say("review-faults", { count: finesseFaults }),
  ].filter((stake) => stake !== false);
}

function Plot({ judged, moves, at }: { judged: Judged[]; moves: number; at: number }): JSX.Element {
  const x = (index: number): number => (100 * index) / Math.max(1, moves - 1);
  const points = judged.map(({ mark }, index) => `${x(index)} ${100 - mark.quality}`);
  const dots = (grade: Judged["mark"]["grade"]): string =>
    points
      .flatMap((point, index) => (judged[index]?.mark.grade === grade ? `M${point}h0` : []))
      .join("");
  return (
    <svg class="plot" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="area" d={`M0 100${points.map((point) => `L${point}`).join("")}V100z`} />
      <path class="now" d={`M${x(at)} 0V100`} />
      <path class="dots mistake" d={dots("mistake")} />
      <path class="dots blunder" d={dots("blunder")} />
    </svg>
  );
}
