// A game, move by move, with the coach's view of each.

import type { JSX } from "preact";
import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import { downloadReplay } from "../download";
import { type Judged, type Jump, writeLink } from "../engine";
import { rowsFor, Still } from "../parts/Board";
import { IconButton } from "../parts/Icon";
import { KeyList } from "../parts/KeyList";
import { say } from "../words";
import { type Recording, useJudgements } from "./judgements";
import { useKeyboard } from "./keyboard";

interface Props {
  recording: Recording;
  isShown: boolean;
  /** Where `close` leads, in words. */
  back: string;
  close: () => void;
  playOn: (moves: number) => void;
}

/** The keys are the terminal's. */
const JUMPS: Record<string, Jump> = {
  arrowleft: "previous",
  arrowright: "next",
  arrowup: "previousMistake",
  b: "previousMistake",
  arrowdown: "nextMistake",
  n: "nextMistake",
  home: "first",
  end: "last",
};

export function Review({ recording, isShown, back, close, playOn }: Props): JSX.Element {
  const { judged, cursor, problem, tryAgain } = useJudgements(recording);
  // The cursor keeps the place. This only has the page drawn again when it moves.
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [isMatrix, setMatrix] = useState(false);
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    slider.current?.focus({ preventScroll: true });
  }, []);
  const at = cursor.current();
  const move = judged[at];
  const place = say("review-move", { number: at + 1, moves: recording.moves });
  const scenes = move ? [move.played, ...(move.better ? [move.better] : [])] : [];
  const { imported } = recording;
  const stakes = [
    !!move?.setup.incoming && say("incoming", { rows: move.setup.incoming }),
    !!move?.surge && say("review-surge", { rows: move.surge }),
  ].filter(Boolean);
  const whose = say(imported ? "review-played" : "review-yours");
  const jump = (to: Jump): void => {
    cursor.jump(to);
    redraw();
  };

  const commands: Record<string, () => void> = {
    enter: () => playOn(at),
    m: () => setMatrix(!isMatrix),
    q: close,
    escape: close,
  };
  useKeyboard(isShown, ({ key, repeat }) => {
    const [to, command] = [JUMPS[key.toLowerCase()], commands[key.toLowerCase()]];
    if (to) jump(to);
    // The Enter that opened the review may still be held.
    if (!repeat) command?.();
    return to !== undefined || command !== undefined;
  });

  // What changes from move to move has a fixed height, so no button moves beneath a pointer.
  return (
    <div class="review" aria-busy={judged.length < recording.moves && !problem}>
      <div class="stills">
        {move &&
          scenes.map((scene, index) => (
            <Still
              key={index ? "coach" : "yours"}
              scene={scene}
              width={move.setup.width}
              height={Math.max(move.setup.height, rowsFor(scenes, 0) - 1)}
              incoming={move.setup.incoming}
              isMatrix={isMatrix}
              caption={
                <>
                  <b>{index ? say("review-coach") : whose}</b> {scene.name}
                </>
              }
            />
          ))}
      </div>
      <div class="card stack">
        {imported && (
          <h2 class="whose">
            {say("import-game", { round: imported.round, player: imported.player })}
          </h2>
        )}
        <div class="row steps">
          <IconButton
            icon="left"
            label={say("review-previous")}
            isIdle={!cursor.canJump("previous")}
            onClick={() => jump("previous")}
          />
          <IconButton
            icon="right"
            label={say("review-next")}
            isIdle={!cursor.canJump("next")}
            onClick={() => jump("next")}
          />
          <IconButton
            icon="up"
            label={say("review-previous-mistake")}
            isIdle={!cursor.canJump("previousMistake")}
            onClick={() => jump("previousMistake")}
          />
          <button
            type="button"
            class="primary"
            aria-disabled={!cursor.canJump("nextMistake") && cursor.graded() === recording.moves}
            onClick={() => jump("nextMistake")}
          >
            {say("review-mistake")}
          </button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long reason scrolls */}
        <div class="verdict" role="status" tabIndex={0}>
          <h2>
            {place} {move && <span class={`grade ${move.grade}`}>{move.gradeName}</span>}
          </h2>
          {stakes.length > 0 && <div class="small stakes">{stakes.join(" · ")}</div>}
          <p>{move?.why ?? problem ?? say("thinking")}</p>
          {!move && problem && (
            <button type="button" onClick={tryAgain}>
              {say("try-again")}
            </button>
          )}
        </div>
        <div>
          <Plot judged={judged} moves={recording.moves} at={at} />
          <input
            ref={slider}
            type="range"
            data-shares-keys
            min={0}
            max={recording.moves - 1}
            value={at}
            aria-label={say("review-title")}
            aria-valuetext={place}
            onInput={({ currentTarget }) => {
              cursor.goTo(currentTarget.valueAsNumber);
              redraw();
            }}
          />
          <p class="small">{say("review-plot")}</p>
        </div>
        <div class="row">
          <button type="button" onClick={() => playOn(at)}>
            {say("review-play-on")}
          </button>
          <a class="button" href={move && `#analyse?${writeLink(move.setup)}`}>
            {say("review-analyse")}
          </a>
          <button type="button" onClick={() => downloadReplay(recording.file)}>
            {say("play-save")}
          </button>
          <button type="button" onClick={close}>
            {back}
          </button>
        </div>
        <p class="small tally">
          {recording.isWon && <b>{say("status-won")}. </b>}
          {say("review-tally", {
            best: cursor.count("best"),
            mistakes: cursor.count("mistake"),
            blunders: cursor.count("blunder"),
          })}
        </p>
        {imported && <p class="small">{say("import-privacy")}</p>}
        <KeyList
          keys={[
            ["← →", say("review-keys-moves")],
            ["↑ ↓", say("review-keys-mistakes")],
            ["Home End", say("review-keys-ends")],
            ["M", say("chapter-matrix")],
            ["Enter", say("review-play-on")],
            ["Esc", back],
          ]}
        />
      </div>
    </div>
  );
}

function Plot({ judged, moves, at }: { judged: Judged[]; moves: number; at: number }): JSX.Element {
  const x = (index: number): number => (100 * index) / Math.max(1, moves - 1);
  const points = judged.map(({ quality }, index) => `${x(index)} ${100 - quality}`);
  const dots = (grade: Judged["grade"]): string =>
    points
      .flatMap((point, index) => (judged[index]?.grade === grade ? `M${point}h0` : []))
      .join("");
  return (
    <svg class="plot" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="area" d={`M0 100${points.map((point) => `L${point}`).join("")}V100z`} />
      <path class="now" d={`M${x(at)} 0V100`} />
      <path class="dots mistake" d={dots("mistake")} />
      <path class="dots blunder" d={dots("blunder")} />
    </svg>
  );
}
