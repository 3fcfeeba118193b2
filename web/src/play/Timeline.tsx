// Both stacks of a round over time, with the attacks. A point on it opens the review there.

import type { JSX, TargetedMouseEvent } from "preact";
import { useState } from "preact/hooks";
import type { BeatView, RoundView } from "../engine";
import { clock, say } from "../words";

interface Props {
  round: RoundView;
  open: (move: number) => void;
}

export function Timeline({ round, open }: Props): JSX.Element {
  const [own, other] = round.beats;
  const [at, setAt] = useState(round.turn ?? 0);
  const end = Math.max(1, own.at(-1)?.time ?? 0, other.at(-1)?.time ?? 0);
  const x = (beat: BeatView | undefined): number => (100 * (beat?.time ?? 0)) / end;
  const y = (rows: number): number => 100 - 100 * Math.min(1, rows / round.height);
  const stack = (beats: BeatView[]): string =>
    `M0 100${beats.map((it) => `H${x(it)}V${y(it.height)}`).join("")}H100V100`;
  // An attack hangs over the stack of the player whom it goes to.
  const attacks = (beats: BeatView[]): string =>
    beats.flatMap((it) => (it.sent ? `M${x(it)} 0V${100 - y(it.sent)}` : [])).join("");
  const pointedAt = ({ clientX, currentTarget }: TargetedMouseEvent<Element>): number => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const later = own.findIndex((it) => x(it) >= (100 * (clientX - left)) / width);
    return later < 0 ? own.length - 1 : later;
  };
  const place = `${say("review-move", { number: at + 1, moves: own.length })}, ${clock(own[at]?.time ?? 0, 0)}`;
  const sides = [
    [round.seats[0].player, own, other],
    [round.seats[1].player, other, own],
  ] as const;

  return (
    <div class="timeline">
      {/* The slider beneath does the same by keys. */}
      <div
        aria-hidden="true"
        onPointerMove={(event) => setAt(pointedAt(event))}
        onClick={(event) => open(pointedAt(event))}
      >
        {sides.map(([player, beats, others]) => (
          <div key={player} class="lane">
            <bdi class="small">{player}</bdi>
            <svg class="plot" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
              <path class="area" d={stack(beats)} />
              <path class="attacks" d={attacks(others)} />
              {round.turn !== null && <path class="turn" d={`M${x(own[round.turn])} 0V100`} />}
              <path class="now" d={`M${x(own[at])} 0V100`} />
            </svg>
          </div>
        ))}
      </div>
      <div class="row">
        <input
          type="range"
          min={0}
          max={own.length - 1}
          value={at}
          aria-label={round.title}
          aria-valuetext={place}
          onInput={({ currentTarget }) => setAt(currentTarget.valueAsNumber)}
        />
        <button type="button" onClick={() => open(at)}>
          {say("report-review", { place })}
        </button>
      </div>
    </div>
  );
}
