import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Complain } from "../App";
import { type Analysis, checkSetup, readLink, type Setup, writeLink } from "../engine";
import { quick } from "../engine/helpers";
import { useAnswer } from "../hooks";
import type { Route } from "../route";
import { say } from "../words";
import { Controls } from "./Controls";
import { useHistory } from "./history";
import { Painter } from "./Painter";
import { Ranking } from "./Ranking";
import { Transfer } from "./Transfer";

const OPENING = "size=10x20&board=203-327-3bf-3df&queue=T";

/** Browsers refuse to change the address too often. */
const ADDRESS_WAIT_MS = 150;

const analyse = (setup: Setup): Promise<Analysis> => quick.ask("analyse", setup);

/** The link's position, if the page opens on one. A bad link is reported when the route is followed. */
function opening({ view, query }: Route): Setup {
  try {
    return readLink((view === "analyse" && query) || OPENING);
  } catch {
    return readLink(OPENING);
  }
}

export function Analyse({ route, complain }: { route: Route; complain: Complain }): JSX.Element {
  const { present: setup, set, undo, redo } = useHistory(() => opening(route));
  const isShown = route.view === "analyse";
  const answer = useAnswer(isShown ? setup : undefined, analyse);
  const [isLarge, setLarge] = useState(false);
  const [pointed, setPointed] = useState<{ analysis: Analysis; move: number }>();

  useEffect(() => {
    if (route.view !== "analyse" || !route.query) return;
    try {
      set(readLink(route.query));
    } catch (cause) {
      complain("problem-link", cause);
    }
  }, [route, set, complain]);

  useEffect(() => {
    if (route.view !== "analyse") return;
    const address = location.hash;
    const write = (): void => {
      // The reader may have gone elsewhere meanwhile.
      if (location.hash === address && address.startsWith("#analyse"))
        history.replaceState(null, "", `#analyse?${writeLink(setup)}`);
    };
    const timer = setTimeout(write, ADDRESS_WAIT_MS);
    return () => clearTimeout(timer);
  }, [route, setup]);

  useEffect(() => {
    const shortcut = (event: KeyboardEvent): void => {
      const isTyping =
        event.target instanceof Element && event.target.matches("textarea, [type=text]");
      const key = event.key.toLowerCase();
      if (!isShown || isTyping || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key))
        return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)?.();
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
  const move = pointed && pointed.analysis === analysis ? pointed.move : analysis?.ranking[0];
  const isFresh = answer?.question === setup;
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
          isLarge={isLarge}
          paint={(rows, amends) => set({ ...setup, rows }, amends)}
        />
        <div class="row centred">
          <button type="button" aria-disabled={!undo} onClick={undo}>
            {say("undo")}
          </button>
          <button type="button" aria-disabled={!redo} onClick={redo}>
            {say("redo")}
          </button>
          <button type="button" onClick={() => change({ rows: [] })}>
            {say("analyse-clear")}
          </button>
          <button type="button" aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>
            {say("analyse-enlarge")}
          </button>
        </div>
      </div>
      <div class="card results" aria-busy={!isFresh}>
        {analysis ? (
          <Ranking
            analysis={analysis}
            width={answer.question.width}
            move={move}
            point={(move) => setPointed({ analysis, move })}
          />
        ) : (
          <p role="status">{answer?.problem ?? say("thinking")}</p>
        )}
      </div>
      <div class="settings stack">
        <Controls setup={setup} change={change} />
        <Transfer setup={setup} set={set} complain={complain} />
      </div>
    </section>
  );
}
