import { useLayoutEffect, useState } from "preact/hooks";
import { complain } from "../state/problem";
import type { GameLoop, Picture } from "./loop";

/** A game as it stands, for as long as it is on the board. It stops when the player looks away. */
export function usePicture(loop: GameLoop): Picture {
  const [picture, setPicture] = useState(() => loop.picture());
  useLayoutEffect(() => {
    loop.onChange = setPicture;
    loop.onProblem = (cause) => complain("problem-bot", cause);
    setPicture(loop.picture());
    // A game that stops is saved.
    const interrupt = (): void => loop.interrupt();
    document.addEventListener("visibilitychange", interrupt);
    addEventListener("pagehide", interrupt);
    return () => {
      document.removeEventListener("visibilitychange", interrupt);
      removeEventListener("pagehide", interrupt);
      // A late word from this game must not be drawn over the next.
      loop.onChange = () => {};
      interrupt();
    };
  }, [loop]);
  return picture;
}
