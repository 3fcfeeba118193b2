// Keeps time for the engine's lesson.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Lesson, type LessonView } from "../engine";
import { language } from "../words";
import { classic } from "./setups";

export const [WIDTH, HEIGHT] = [15, 20];

const SEED = 4;
const OPENING = [
  "#..............",
  "##.......##...#",
  "###..#..###.###",
  "####.#.########",
  "#######.#######",
];

/** How long the end of the game stays in view, before a running lesson starts again. */
const GAME_OVER_MS = 2500;

export const likesMotion = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;

function begin(priorities: string[]): Lesson {
  const setup = { ...classic(`${WIDTH}x${HEIGHT}`, { priorities }), rows: OPENING };
  const lesson = new Lesson(setup, SEED);
  lesson.setPaused(!likesMotion());
  return lesson;
}

/** Does something to the lesson, and draws it again. */
type Change = (action: (lesson: Lesson) => void) => void;

export function useLesson(priorities: string[], isShown: boolean): [LessonView, Change] {
  const [lesson] = useState(() => begin(priorities));
  const [changes, setChanges] = useState(0);
  const view = useMemo(() => lesson.view(), [changes, language()]);
  const change: Change = (action) => {
    action(lesson);
    setChanges((changes) => changes + 1);
  };

  useLayoutEffect(() => change(() => lesson.changeBot({ priorities })), [priorities]);

  // Set with the render, so that an old timer cannot undo what a button has just done.
  useLayoutEffect(() => {
    if (view.isPaused || !isShown) return;
    const wait = lesson.nextChange();
    const goOn = (): void => {
      if (wait === undefined) lesson.restart();
      else lesson.advance(wait);
      lesson.setPaused(false);
    };
    const timer = setTimeout(() => change(goOn), wait ?? GAME_OVER_MS);
    return () => clearTimeout(timer);
  }, [view, isShown]);

  return [view, change];
}
