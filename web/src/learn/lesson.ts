// Keeps time for the engine's lesson.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type BotChoice, Lesson, type LessonView } from "../engine";
import { language } from "../words";
import { classic } from "./setups";

export const USUAL_SIZE = "15x20";

const SEED = 4;
// With the T that comes first, two priorities tie and the third decides.
const OPENING = [
  "###............",
  "####...........",
  "#####.##..###..",
  "#########.###..",
  "#####.#########",
];

/** How long the end of the game stays in view, before a running lesson starts again. */
const GAME_OVER_MS = 2500;

export const likesMotion = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;

function begin(bot: BotChoice, size: string): Lesson {
  const rows = size === USUAL_SIZE ? OPENING : [];
  const lesson = new Lesson({ ...classic(size, bot), rows }, SEED);
  lesson.setPaused(!likesMotion());
  return lesson;
}

/** Does something to the lesson, and draws it again. */
type Change = (action: (lesson: Lesson) => void) => void;

export function useLesson(bot: BotChoice, size: string, isShown: boolean): [LessonView, Change] {
  const [lesson] = useState(() => begin(bot, size));
  const [changes, setChanges] = useState(0);
  const view = useMemo(() => lesson.view(), [changes, language()]);
  const change: Change = (action) => {
    action(lesson);
    setChanges((changes) => changes + 1);
  };

  useLayoutEffect(() => change(() => lesson.changeBot(bot)), [bot]);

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
