// The lesson's game, as a film that can be wound both ways.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Lesson, type LessonStep, pieceOf, type Setup } from "../engine";
import { quick } from "../engine/helpers";
import { useAnswer } from "../hooks";
import { classic } from "./setups";

const SEED = 4;
const OPENING = [
  "#..............",
  "##.......##...#",
  "###..#..###.###",
  "####.#.########",
  "#######.#######",
];

/** Steps a second. */
export const PACES = [0.5, 1, 2, 4, 8, 20, 60];

/** Conclusions stay for so many trials' time, since they need reading. */
const DWELL: Record<LessonStep["stage"], number> = { trial: 1, winner: 2.5, final: 3, choice: 5 };

interface Place {
  /** The stack before each piece so far. */
  stacks: string[][];
  /** A step of the last piece's search. One past the end means the last. */
  cursor: number;
}

export interface Film {
  setup: Setup;
  lesson: Lesson | undefined;
  problem: string | undefined;
  cursor: number;
  piece: number;
  seek: (cursor: number) => void;
  forward: () => void;
  back: () => void;
  nextPiece: () => void;
  restart: () => void;
}

const START: Place = { stacks: [OPENING], cursor: 0 };

const askForLesson = (setup: Setup): Promise<Lesson> => quick.ask("lesson", setup);

/** `pace` is in steps a second, and 0 stands still. */
export function useFilm(priorities: string[], pace: number): Film {
  const [place, setPlace] = useState(START);
  const { stacks } = place;
  const setup = useMemo<Setup>(
    () => ({
      ...classic("15x20", { priorities }),
      rows: stacks.at(-1) ?? [],
      queue: pieceOf(SEED, stacks.length - 1),
    }),
    [stacks, priorities],
  );
  const answer = useAnswer(setup, askForLesson);
  const lesson = answer?.value;
  const isFresh = answer?.question === setup;
  const last = Math.max(0, (lesson?.steps.length ?? 0) - 1);
  const cursor = Math.min(place.cursor, last);

  // Until the next search is there, the last picture stays.
  const [stale, setStale] = useState({ cursor, piece: 1 });
  const go = (next: Place): void => {
    if (!isFresh) return;
    setStale({ cursor, piece: stacks.length });
    setPlace(next);
  };
  const nextPiece = (): void =>
    go(lesson?.steps.length ? { stacks: [...stacks, lesson.after], cursor: 0 } : START);
  const forward = (): void => (cursor < last ? go({ stacks, cursor: cursor + 1 }) : nextPiece());
  const back = (): void => {
    if (cursor > 0) go({ stacks, cursor: cursor - 1 });
    else if (stacks.length > 1) go({ stacks: stacks.slice(0, -1), cursor: Infinity });
  };

  const wait = (1000 * DWELL[lesson?.steps[cursor]?.stage ?? "choice"]) / pace;
  // Set with the render, so that an old timer cannot undo what a button has just done.
  useLayoutEffect(() => {
    if (pace === 0 || !isFresh) return;
    const timer = setTimeout(forward, wait);
    return () => clearTimeout(timer);
  }, [place, wait, isFresh]);

  return {
    setup,
    lesson,
    problem: answer?.problem,
    ...(isFresh ? { cursor, piece: stacks.length } : stale),
    seek: (step) => go({ stacks, cursor: Math.max(0, step) }),
    forward,
    back,
    nextPiece,
    restart: () => go(START),
  };
}
