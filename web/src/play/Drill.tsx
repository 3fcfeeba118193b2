// The positions that cost most in a review, played until each is solved.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Session, type Timing } from "../engine";
import type { Complain } from "../parts/Complaint";
import { KeyList } from "../parts/KeyList";
import { say } from "../words";
import { Game } from "./Game";
import { type Action, actionName, type Keymap, keysOf, MOVES, READING } from "./keys";
import { GameLoop } from "./loop";
import { usePicture } from "./picture";

interface Props {
  file: Uint8Array;
  /** The indices of the moves to play again. */
  moves: number[];
  isShown: boolean;
  keymap: Keymap;
  timing: Timing;
  complain: Complain;
  close: () => void;
}

export function Drill(props: Props): JSX.Element {
  const { file, moves, isShown, keymap, timing, complain, close } = props;
  const [loop] = useState(() => new GameLoop(Session.drill(file, Uint32Array.from(moves))));
  const picture = usePicture(loop, complain);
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
    <Game
      loop={loop}
      picture={picture}
      isShown={isShown}
      well={well}
      keymap={keymap}
      review={close}
    >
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
