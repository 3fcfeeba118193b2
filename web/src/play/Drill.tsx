// The positions that cost most in a review, played until each is solved.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Session } from "../engine";
import { useStore } from "../hooks";
import { KeyList } from "../parts/KeyList";
import { say } from "../words";
import { Game } from "./Game";
import { type Action, actionName, keysOf, MOVES, READING } from "./keys";
import { GameLoop } from "./loop";
import { usePicture } from "./picture";

interface Props {
  /** The moves to play again, each by its replay and its index. */
  moves: { file: string; move: number }[];
  isShown: boolean;
  close: () => void;
}

export function Drill({ moves, isShown, close }: Props): JSX.Element {
  const [{ keymap }, timing] = [useStore("game"), useStore("settings")];
  const [loop] = useState(() => {
    const [files, indices] = [moves.map(({ file }) => file), moves.map(({ move }) => move)];
    return new GameLoop(Session.drill(files, Uint32Array.from(indices)));
  });
  const picture = usePicture(loop);
  const well = useRef<HTMLDivElement>(null);
  loop.setTiming(timing);
  useLayoutEffect(() => {
    if (!isShown) return loop.interrupt();
    scrollTo(0, 0);
    well.current?.focus({ preventScroll: true });
  }, [isShown, loop]);
  const inUse: Action[] = [
    ...MOVES.filter((key) => loop.session.uses(key)),
    "hint",
    "undo",
    ...READING,
  ];
  return (
    <Game loop={loop} picture={picture} isShown={isShown} well={well} review={close}>
      <div class="card stack">
        <h2>{say("drill-title")}</h2>
        <p class="small">{say("drill-about")}</p>
        <KeyList
          keys={[
            ...inUse.map((it): [string, string] => [keysOf(keymap, it), actionName(it)]),
            ["Enter", say("play-resume")],
            ["Esc", say("drill-back")],
          ]}
        />
      </div>
    </Game>
  );
}
