// A game, move by move, with the coach's view of each.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Complain } from "../App";
import { download } from "../download";
import { type Judged, writeLink } from "../engine";
import { slow } from "../engine/helpers";
import { rowsFor, Still } from "../parts/Board";
import { IconButton } from "../parts/Icon";
import { language, say } from "../words";

/** A replay that the worker has opened. */
export interface Recording {
  file: Uint8Array<ArrayBuffer>;
  moves: number;
}

interface Props {
  recording: Recording;
  close: () => void;
  playOn: (moves: number) => void;
  complain: Complain;
}

const isMistake = ({ grade }: Judged): boolean => grade === "mistake" || grade === "blunder";

/** The judgements so far. They come one by one, so that the first can be read at once. */
function useJudgements(recording: Recording, complain: Complain): Judged[] {
  const [judged, setJudged] = useState<Judged[]>([]);
  const spoken = language();
  // They are in the reader's language.
  useEffect(() => {
    let isWanted = true;
    const judgeAll = async (): Promise<void> => {
      const found: Judged[] = [];
      let shown = 0;
      while (isWanted && found.length < recording.moves) {
        const next = await slow.ask("judge", found.length);
        if (!next || !isWanted) return;
        found.push(next);
        if (found.length === recording.moves || performance.now() > shown + 100) {
          shown = performance.now();
          setJudged([...found]);
        }
      }
    };
    judgeAll().catch((cause) => complain("problem-bot", cause));
    return () => {
      isWanted = false;
    };
  }, [recording, complain, spoken]);
  return judged;
}

export function Review({ recording, close, playOn, complain }: Props): JSX.Element {
  const judged = useJudgements(recording, complain);
  const [at, setAt] = useState(0);
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    slider.current?.focus({ preventScroll: true });
  }, []);
  const move = judged[at];
  const place = say("review-move", { number: at + 1, moves: recording.moves });
  const mistake = judged.findIndex((move, index) => index > at && isMistake(move));
  const count = (grade: Judged["grade"]): number =>
    judged.filter((move) => move.grade === grade).length;
  const scenes = move ? [move.played, ...(move.better ? [move.better] : [])] : [];

  return (
    <div class="review" aria-busy={judged.length < recording.moves}>
      <div class="stills">
        {move &&
          scenes.map((scene, index) => (
            <Still
              key={index ? "coach" : "yours"}
              scene={scene}
              width={move.setup.width}
              height={Math.max(move.setup.height, rowsFor(scenes, 0) - 1)}
              caption={
                <>
                  <b>{say(index ? "review-coach" : "review-yours")}</b> {scene.name}
                </>
              }
            />
          ))}
      </div>
      <div class="card stack">
        <div class="verdict" role="status">
          <h2>
            {place} {move && <span class={`grade ${move.grade}`}>{move.gradeName}</span>}
          </h2>
          <p>{move?.why ?? say("thinking")}</p>
        </div>
        <div>
          <Plot judged={judged} moves={recording.moves} at={at} />
          <input
            ref={slider}
            type="range"
            min={0}
            max={recording.moves - 1}
            value={at}
            aria-label={say("review-title")}
            aria-valuetext={place}
            onInput={({ currentTarget }) => setAt(currentTarget.valueAsNumber)}
          />
          <p class="small">
            {say("review-plot")}{" "}
            {say("review-tally", {
              best: count("best"),
              mistakes: count("mistake"),
              blunders: count("blunder"),
            })}
          </p>
        </div>
        <div class="row">
          <IconButton
            icon="left"
            label={say("review-previous")}
            isIdle={at === 0}
            onClick={() => setAt(at - 1)}
          />
          <IconButton
            icon="right"
            label={say("review-next")}
            isIdle={at === recording.moves - 1}
            onClick={() => setAt(at + 1)}
          />
          <button
            type="button"
            class="primary"
            aria-disabled={mistake < 0}
            onClick={() => mistake >= 0 && setAt(mistake)}
          >
            {say("review-mistake")}
          </button>
        </div>
        <div class="row">
          <button type="button" onClick={() => playOn(at)}>
            {say("review-play-on")}
          </button>
          {move && (
            <a class="button" href={`#analyse?${writeLink(move.setup)}`}>
              {say("review-analyse")}
            </a>
          )}
          <button
            type="button"
            onClick={() => download("balok-replay.json", "application/json", recording.file)}
          >
            {say("play-save")}
          </button>
          <button type="button" onClick={close}>
            {say("review-close")}
          </button>
        </div>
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
