// The running algorithm, with the chapters that stop it at the right moment.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalogue } from "../catalogue";
import type { BotChoice, LessonView, Shown, StepKind } from "../engine";
import { Board } from "../parts/Board";
import { Slider } from "../parts/fields";
import { IconButton } from "../parts/Icon";
import { say } from "../words";
import { ContestCard } from "./ContestCard";
import { likesMotion, useLesson } from "./lesson";
import { sidesOf } from "./setups";

interface Chapter {
  name: string;
  /** The step that it opens on, and whether the search runs on from there. */
  opensOn: (step: StepKind) => boolean;
  runs: boolean;
}

const CHAPTERS: Chapter[] = [
  { name: "matrix", opensOn: () => true, runs: false },
  { name: "sweep", opensOn: () => true, runs: true },
  { name: "priorities", opensOn: (step) => (step.deciding ?? 0) > 1, runs: false },
  { name: "turn", opensOn: (step) => step.stage === "winner", runs: true },
  {
    name: "winners",
    opensOn: (step) => step.stage === "final" || step.stage === "choice",
    runs: false,
  },
];

/** The lesson follows the lab's bot, so two chapters are other ones for a bot of weights. */
const BY_WEIGHTS: Record<string, [title: string, text: string]> = {
  priorities: ["chapter-weights", "chapter-weights-text"],
  winners: ["chapter-winners", "chapter-winners-by-weights-text"],
};

function wordsOf(chapter: string, { priorities }: LessonView): [title: string, text: string] {
  const byWeights = priorities.length === 0 ? BY_WEIGHTS[chapter] : undefined;
  return byWeights ?? [`chapter-${chapter}`, `chapter-${chapter}-text`];
}

function orderOf({ priorities }: LessonView): string {
  const usual = catalogue().priorities.map(({ label }) => label);
  return `${priorities}` === `${usual}` ? "usual" : priorities.join(", ");
}

/** A piece as it waits above the board, before it is dropped. */
function overhead(shown: Shown, height: number): Shown {
  return { ...shown, y: height, cells: shown.cells.map(([x, y]) => [x, y - shown.y + height]) };
}

interface Props {
  bot: BotChoice;
  /** It must stay the same for as long as the component lives. */
  size: string;
  isShown: boolean;
}

export function Theatre({ bot, size, isShown }: Props): JSX.Element {
  const [width, height] = sidesOf(size);
  const [chapter, setChapter] = useState("matrix");
  const [view, change] = useLesson(bot, size, isShown);
  const { contest, isPaused, piece: glide } = view;
  const paces = catalogue().lessonPaces;
  const [stage, tried] = [contest?.kind.stage, contest?.candidate.scene];
  const open = ({ name, opensOn, runs }: Chapter): void => {
    setChapter(name);
    change((lesson) => {
      lesson.setPaused(!runs || !likesMotion());
      lesson.seek(Math.max(0, lesson.outline().findIndex(opensOn)));
    });
  };
  // Past the end of the game, a step leads back to its start.
  const forward = (step: "stepForward" | "nextPiece") => (): void =>
    change((lesson) => (contest ? lesson[step]() : lesson.restart()));

  return (
    <div class="theatre">
      <div class="chapters">
        <ol aria-label={say("chapters")}>
          {CHAPTERS.map((entry, index) => (
            <li key={entry.name}>
              <button
                type="button"
                aria-current={entry.name === chapter ? "step" : undefined}
                onClick={() => open(entry)}
              >
                <b>{index + 1}</b> {say(wordsOf(entry.name, view)[0])}
              </button>
            </li>
          ))}
        </ol>
        <p aria-live="polite">
          {say(wordsOf(chapter, view)[1], { width, height, order: orderOf(view) })}
        </p>
      </div>
      <div class="stage">
        <Board
          width={width}
          height={height}
          rows={view.rows}
          pieces={[
            {
              shown: tried && stage === "trial" ? overhead(tried.shown, height) : null,
              look: "ghost",
              glide,
            },
            { shown: tried?.shown, look: "solid", glide },
            {
              shown: contest?.rival?.scene.shown,
              look: "outline",
              glide,
            },
          ]}
          fullRows={tried?.fullRows}
          above={2}
          hasIndices
          isMatrix={chapter === "matrix"}
        />
        <div class="row centred steps">
          <IconButton
            icon="first"
            label={say("film-restart")}
            onClick={() => change((lesson) => lesson.restart())}
          />
          <IconButton
            icon="left"
            label={say("film-back")}
            onClick={() => change((lesson) => lesson.stepBack())}
          />
          <IconButton
            icon={isPaused ? "play" : "pause"}
            label={say(isPaused ? "film-play" : "film-pause")}
            class="primary"
            onClick={() => change((lesson) => lesson.setPaused(!isPaused))}
          />
          <IconButton icon="right" label={say("film-forward")} onClick={forward("stepForward")} />
          <IconButton icon="last" label={say("film-next-piece")} onClick={forward("nextPiece")} />
        </div>
        <Slider
          label={say("film-pace")}
          value={view.pace}
          limits={[0, paces.length - 1, 1]}
          shown={say("film-pace-value", { rate: paces[view.pace] ?? 0 })}
          onChange={(pace) => change((lesson) => lesson.setPace(pace))}
        />
      </div>
      <ContestCard view={view} />
    </div>
  );
}
