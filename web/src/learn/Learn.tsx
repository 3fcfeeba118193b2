import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Complain } from "../parts/Complaint";
import type { Route } from "../route";
import { say } from "../words";
import { Beyond } from "./Beyond";
import { Lab } from "./Lab";
import { fits, USUAL_SIZE } from "./lesson";
import { Theatre } from "./Theatre";
import { useWorkbench } from "./workbench";

export function Learn({ route, complain }: { route: Route; complain: Complain }): JSX.Element {
  const bench = useWorkbench(route, complain);
  const [stage, setStage] = useState({ size: USUAL_SIZE, showings: 0 });
  const top = useRef<HTMLElement>(null);
  // While the file has a mistake, the last bot that had none goes on.
  const onStage = useRef({ bot: bench.bot ?? { name: "priority" }, size: USUAL_SIZE });
  if (bench.bot) {
    onStage.current = {
      bot: bench.bot,
      size: fits(bench.bot, stage.size) ? stage.size : bench.size,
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
        <Theatre
          key={`${size} ${stage.showings}`}
          bot={bot}
          size={size}
          isShown={route.view === "learn"}
        />
      </section>
      <Lab bench={bench} watch={watch} complain={complain} />
      <Beyond complain={complain} />
    </>
  );
}
