import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { checkSetup, type Setup } from "../engine";
import { useOverdue } from "../hooks";
import type { Complain } from "../parts/Complaint";
import type { Route } from "../route";
import { say } from "../words";
import { useAnalysis, waitingFor } from "../workers/analysis";
import { quick } from "../workers/clients";
import { Controls } from "./Controls";
import { Painter } from "./Painter";
import { Perfect } from "./Perfect";
import { usePosition } from "./position";
import { type Pointed, Ranking } from "./Ranking";
import { withRows } from "./rows";
import { Transfer } from "./Transfer";

export function Analyse({ route, complain }: { route: Route; complain: Complain }): JSX.Element {
  const [history, linkNotes] = usePosition(route, complain);
  const { present: setup, set, undo, redo, canUndo, canRedo } = history;
  const isShown = route.view === "analyse";
  const [attempts, setAttempts] = useState(0);
  // A copy is a new question, which is how one is asked again.
  const question = useMemo(() => ({ ...setup }), [setup, attempts]);
  const answer = useAnalysis(isShown ? question : undefined);
  const isFresh = answer?.question === question;
  const isOverdue = useOverdue(isShown && !isFresh);
  const [isLarge, setLarge] = useState(false);
  const [pointed, setPointed] = useState<Pointed & { question: Setup }>();

  // A complaint was about the position before this one.
  useLayoutEffect(() => complain(), [setup, complain]);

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
  }, [isShown, undo, redo]);

  const change = (changed: Partial<Setup>): void => {
    // What is left in a game's bag says nothing of other pieces.
    const next = { ...setup, ...changed, bag: changed.queue === undefined ? setup.bag : "" };
    try {
      checkSetup(next);
      set(next);
      complain();
    } catch (cause) {
      complain("problem-change", cause);
    }
  };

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
          paint={(rows, amends) => set(withRows(setup, rows), amends)}
        />
        <div class="row centred">
          <button type="button" aria-disabled={!canUndo} onClick={undo}>
            {say("undo")}
          </button>
          <button type="button" aria-disabled={!canRedo} onClick={redo}>
            {say("redo")}
          </button>
          <button
            type="button"
            onClick={() => change({ rows: [], garbageRows: [], rowsToGo: null })}
          >
            {say("analyse-clear")}
          </button>
          <button type="button" aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
            {say("analyse-enlarge")}
          </button>
        </div>
      </div>
      <div class="card results" aria-busy={!isFresh}>
        {linkNotes}
        {/* An old answer is hidden and not removed, so that the controls beneath keep their place. */}
        {analysis && (
          <div class={isOverdue ? "answer outdated" : "answer"}>
            <Ranking
              analysis={analysis}
              width={answer.question.width}
              move={move}
              isPinned={!!current?.isPinned}
              point={(pointed) => setPointed({ ...pointed, question: answer.question })}
            >
              {analysis.perfect && (
                <Perfect
                  perfect={analysis.perfect}
                  width={answer.question.width}
                  isShown={isShown}
                />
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
        <Controls setup={setup} change={change} />
        <Transfer setup={setup} set={set} complain={complain} />
      </div>
    </section>
  );
}
