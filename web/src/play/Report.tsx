// Why a player loses, and what to practise, over the matches of an evening.

import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HabitView, ReportView } from "../engine";
import { useKeyboard } from "../parts/keyboard";
import { Passage } from "../parts/Passage";
import { reviewRound } from "../state/replays";
import { changeEvening, type Evening, reportOn } from "../state/report";
import { say } from "../words";
import { Drill } from "./Drill";
import { Timeline } from "./Timeline";

interface Props {
  evening: Evening;
  isShown: boolean;
  close: () => void;
}

export function Report({ evening, isShown, close }: Props): JSX.Element {
  const { view, players, studies, chosen } = evening;
  const [drilled, setDrilled] = useState<HabitView>();
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // After a review, the reader is back at its round.
    const round = card.current?.querySelector<HTMLElement>(`[data-round="${chosen}"] input`);
    if (!round) scrollTo(0, 0);
    (round ?? card.current)?.focus({ preventScroll: !round });
  }, [isShown, drilled]);
  useKeyboard(isShown && !drilled, ({ key, repeat }) => {
    // The key that left a review may still be held.
    if (key === "Escape" && !repeat) close();
    return key === "Escape";
  });

  if (view && drilled) {
    const moves = drilled.drill.map(([round, move]) => ({
      file: view.rounds[round]?.seats[0].replay ?? "",
      move,
    }));
    return <Drill moves={moves} isShown={isShown} close={() => setDrilled(undefined)} />;
  }
  const drill = (habit: HabitView): void => {
    changeEvening({ chosen: undefined });
    setDrilled(habit);
  };
  const done = studies.filter((it) => it !== undefined).length;
  return (
    <div ref={card} class="card stack report" tabIndex={-1} aria-busy={!view && !players}>
      <div class="row">
        <h2>{say("report-title")}</h2>
        <button type="button" onClick={close}>
          {say("review-close")}
        </button>
      </div>
      {view ? (
        <Findings view={view} drill={drill} />
      ) : players ? (
        <fieldset class="row">
          <legend>{say("report-whose")}</legend>
          {players.map((player) => (
            <button key={player} type="button" onClick={() => reportOn(player)}>
              <bdi>{player}</bdi>
            </button>
          ))}
        </fieldset>
      ) : (
        <label class="stack">
          {studies.length ? say("report-progress", { done, all: studies.length }) : say("thinking")}
          <progress value={done} max={studies.length || 1} />
        </label>
      )}
      <p class="small">{say("import-privacy")}</p>
    </div>
  );
}

interface FindingsProps {
  view: ReportView;
  drill: (habit: HabitView) => void;
}

function Findings({ view, drill }: FindingsProps): JSX.Element {
  return (
    <>
      <p class="answer" role="status">
        {view.answer}
      </p>
      <h3>{say("report-practise")}</h3>
      <ol class="stack habits">
        {view.habits.map((habit) => (
          <li key={habit.text}>
            <p>{habit.text}</p>
            <button type="button" class="primary" onClick={() => drill(habit)}>
              {say("report-drill", { count: habit.drill.length })}
            </button>
          </li>
        ))}
      </ol>
      <p class="small">{view.noteOnHabits}</p>
      <Passage parts={view.rest} />
      <p class="small">{say("report-timelines")}</p>
      {view.rounds.map((round, index) => (
        <Fragment key={index}>
          {round.titleOfMatch !== view.rounds[index - 1]?.titleOfMatch && (
            <h3>{round.titleOfMatch}</h3>
          )}
          <div class="stack round" data-round={index}>
            <h4 class={round.defeat ? "lost" : "won"}>{round.title}</h4>
            {round.defeat && <p>{round.defeat}</p>}
            <Timeline round={round} open={(move) => reviewRound(index, move)} />
            <Passage parts={[round.table]} />
          </div>
        </Fragment>
      ))}
    </>
  );
}
