import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { hasABestPlan, type Setup } from "../engine";
import { useOverdue, useStore } from "../hooks";
import { changeSetup, paint, redo, undo, withItsBot } from "../state/analysis";
import { say } from "../words";
import { useAnalysis, waitingFor } from "../workers/analysis";
import { quick } from "../workers/clients";
import { Best } from "./Best";
import { Controls } from "./Controls";
import { Notes } from "./Notes";
import { Painter } from "./Painter";
import { Plans } from "./Plans";
import { type Pointed, Ranking } from "./Ranking";
import { Transfer } from "./Transfer";

export function Analyse({ isShown }: { isShown: boolean }): JSX.Element {
  const [{ past, present, future }, bench] = [useStore("analysis").history, useStore("bench")];
  const setup = useMemo(() => withItsBot(present, bench), [present, bench]);
  const [attempts, setAttempts] = useState(0);
  // A copy is a new question, which is how one is asked again.
  const question = useMemo(() => ({ ...setup }), [setup, attempts]);
  const answer = useAnalysis(isShown ? question : undefined);
  const isFresh = answer?.question === question;
  const isOverdue = useOverdue(isShown && !isFresh);
  const [isLarge, setLarge] = useState(false);
  const [pointed, setPointed] = useState<Pointed & { question: Setup }>();

  // A plain effect would come only after the next frame, and miss a key that is pressed before it.
  useLayoutEffect(() => {
    const shortcut = (event: KeyboardEvent): void => {
      const isTyping =
        event.target instanceof Element && event.target.matches("textarea, [type=text]");
      const key = event.key.toLowerCase();
      if (!isShown || isTyping || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key))
        return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)();
    };
    addEventListener("keydown", shortcut);
    return () => removeEventListener("keydown", shortcut);
  }, [isShown]);

  const analysis = answer?.value;
  const failure = isFresh ? answer.problem : undefined;
  const current = pointed?.question === answer?.question ? pointed : undefined;
  const move = current?.move ?? analysis?.ranking[0];
  const sceneOf = (index?: number) => (isFresh ? analysis?.moves[index ?? -1]?.scene : undefined);
  const best = move === analysis?.ranking[0] ? undefined : sceneOf(analysis?.ranking[0]);

  return (
    <section class="analyse">
      <h1 class="unseen">{say("analyse-title")}</h1>
      <div class="stage">
        <Painter
          setup={setup}
          scene={sceneOf(move)}
          best={best}
          marks={isFresh && !best ? analysis?.marks : undefined}
          isLarge={isLarge}
          paint={paint}
        />
        <div class="row centred">
          <button type="button" aria-disabled={past.length === 0} onClick={undo}>
            {say("undo")}
          </button>
          <button type="button" aria-disabled={future.length === 0} onClick={redo}>
            {say("redo")}
          </button>
          <button type="button" onClick={() => changeSetup({ rows: [], garbageRows: [] })}>
            {say("analyse-clear")}
          </button>
          <button type="button" aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
            {say("analyse-enlarge")}
          </button>
        </div>
      </div>
      <div class="card results" aria-busy={!isFresh}>
        <Notes beside="link" />
        {/* An old answer is hidden and not removed, so that the controls beneath keep their place. */}
        {analysis && (
          <div class={isOverdue ? "answer outdated" : "answer"}>
            <Ranking
              analysis={analysis}
              move={move}
              isPinned={!!current?.isPinned}
              point={(pointed) => setPointed({ ...pointed, question: answer.question })}
            >
              {analysis.plans && (
                <Plans plans={analysis.plans} width={answer.question.width} isShown={isShown} />
              )}
            </Ranking>
          </div>
        )}
        {(!analysis || isOverdue) && (
          <div class="stack unanswered">
            <p role="status">{failure ?? waitingFor(setup)}</p>
            {failure && quick.lacksModel(setup) && (
              <button type="button" onClick={() => setAttempts(attempts + 1)}>
                {say("try-again")}
              </button>
            )}
          </div>
        )}
      </div>
      <div class="settings stack">
        <Controls position={present} analysis={analysis} />
        {hasABestPlan(setup) && <Best setup={setup} />}
        <Transfer setup={setup} />
      </div>
    </section>
  );
}
