// The running algorithm, with the chapters that stop it at the right moment.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LessonStep } from "../engine";
import { Board } from "../parts/Board";
import { Slider } from "../parts/fields";
import { IconButton } from "../parts/Icon";
import { say } from "../words";
import { Contest } from "./Contest";
import { PACES, useFilm } from "./film";

interface Chapter {
  name: string;
  /** The step that it opens on, and whether the search runs on from there. */
  opensOn: (step: LessonStep) => boolean;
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

const likesMotion = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export function Theatre({ order, isShown }: { order: string[]; isShown: boolean }): JSX.Element {
  const [isRunning, setRunning] = useState(likesMotion);
  const [pace, setPace] = useState(2);
  const [chapter, setChapter] = useState("matrix");
  const rate = PACES[pace] ?? 1;
  const film = useFilm(order, isRunning && isShown ? rate : 0);
  const { lesson, setup } = film;
  const step = lesson?.steps[film.cursor];
  const sceneOf = (move?: number | null) => lesson?.analysis.moves[move ?? -1]?.scene;
  const tried = sceneOf(step?.candidate);
  const overhead = tried && {
    ...tried.shown,
    y: setup.height,
    cells: tried.shown.cells.map(([x, y]): [number, number] => [
      x,
      y - tried.shown.y + setup.height,
    ]),
  };
  const byHand = (move: () => void) => (): void => {
    setRunning(false);
    move();
  };
  const open = ({ name, opensOn, runs }: Chapter): void => {
    setChapter(name);
    setRunning(runs && likesMotion());
    film.seek(lesson?.steps.findIndex(opensOn) ?? 0);
  };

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
                <b>{index + 1}</b> {say(`chapter-${entry.name}`)}
              </button>
            </li>
          ))}
        </ol>
        <p aria-live="polite">{say(`chapter-${chapter}-text`)}</p>
      </div>
      <div class="stage">
        <Board
          width={setup.width}
          height={setup.height}
          rows={tried?.rows ?? setup.rows}
          pieces={[
            { shown: step?.stage === "trial" ? overhead : null, look: "ghost", glide: film.piece },
            { shown: tried?.shown, look: "solid", glide: film.piece },
            {
              shown: step?.stage === "choice" ? null : sceneOf(step?.rival)?.shown,
              look: "outline",
              glide: film.piece,
            },
          ]}
          fullRows={tried?.fullRows}
          above={2}
          hasIndices
          isMatrix={chapter === "matrix"}
        />
        <div class="row centred steps">
          <IconButton icon="first" label={say("film-restart")} onClick={byHand(film.restart)} />
          <IconButton icon="left" label={say("film-back")} onClick={byHand(film.back)} />
          <IconButton
            icon={isRunning ? "pause" : "play"}
            label={say(isRunning ? "film-pause" : "film-play")}
            class="primary"
            onClick={() => setRunning(!isRunning)}
          />
          <IconButton icon="right" label={say("film-forward")} onClick={byHand(film.forward)} />
          <IconButton icon="last" label={say("film-next-piece")} onClick={byHand(film.nextPiece)} />
        </div>
        <Slider
          label={say("film-pace")}
          value={pace}
          limits={[0, PACES.length - 1, 1]}
          shown={say("film-pace-value", { rate })}
          onChange={setPace}
        />
      </div>
      {lesson ? (
        <Contest lesson={lesson} cursor={film.cursor} piece={film.piece} isQuiet={isRunning} />
      ) : (
        <p class="card">{film.problem ?? say("thinking")}</p>
      )}
    </div>
  );
}
