import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useStore } from "../hooks";
import { soundBot } from "../state/bench";
import { say } from "../words";
import { Beyond } from "./Beyond";
import { Lab } from "./Lab";
import { USUAL_SIZE } from "./lesson";
import { Puzzle } from "./Puzzle";
import { fits } from "./setups";
import { Theatre } from "./Theatre";

export function Learn({ isShown }: { isShown: boolean }): JSX.Element {
  const bench = useStore("bench");
  // It is the same object until the bot changes, so a comment that is typed disturbs no lesson.
  const sound = useMemo(() => soundBot(bench), [JSON.stringify(soundBot(bench))]);
  const [stage, setStage] = useState({ size: USUAL_SIZE, showings: 0 });
  const top = useRef<HTMLElement>(null);
  // While the file has a mistake, the last bot that had none goes on.
  const onStage = useRef({ bot: sound ?? { name: "priority" }, size: USUAL_SIZE });
  if (sound) {
    onStage.current = {
      bot: sound,
      size: fits(sound, stage.size) ? stage.size : bench.size,
    };
  }
  const { bot, size } = onStage.current;
  const watch = (): void => {
    setStage({ size: bench.size, showings: stage.showings + 1 });
    top.current?.scrollIntoView();
    top.current?.focus({ preventScroll: true });
  };
  return (
    <>
      <section ref={top} tabIndex={-1}>
        <div class="heading">
          <h1>{say("learn-title")}</h1>
          <p>{say("learn-lead")}</p>
        </div>
        <Theatre key={`${size} ${stage.showings}`} bot={bot} size={size} isShown={isShown} />
      </section>
      <Lab watch={watch} />
      <Puzzle />
      <Beyond />
    </>
  );
}
