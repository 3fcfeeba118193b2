import type { ComponentChildren, JSX } from "preact";
import type { Figures } from "../engine";
import { number, say } from "../words";

export interface Bar {
  key: string;
  label: ComponentChildren;
  value: number;
  /** The value in words, and what it rests on. */
  shown: string;
  note: string;
  interval?: [number, number] | null;
  isMarked?: boolean;
  /** Whether its games are still being played. */
  isUnfinished?: boolean;
}

export function barOf(key: string, label: ComponentChildren, figures: Figures | undefined): Bar {
  if (!figures) return { key, label, value: 0, shown: "…", note: say("thinking") };
  if (figures.games === 0) return { key, label, value: 0, shown: "…", note: say("lab-first-game") };
  const { mean, interval, capped, games } = figures;
  const lines = (value: number): string => number(value, mean < 100 ? 1 : 0);
  let note = say("chart-games", { games });
  if (!figures.isDone) note = say("chart-so-far", { games });
  else if (capped > 0) note = say("chart-capped", { capped, games });
  else if (interval)
    note = say("chart-interval", { low: lines(interval[0]), high: lines(interval[1]), games });
  return {
    key,
    label,
    value: mean,
    shown: `${capped > 0 ? "≥ " : ""}${lines(mean)}`,
    note,
    interval: figures.isDone ? interval : null,
    isUnfinished: !figures.isDone,
  };
}

interface Props {
  bars: Bar[];
  /** The end of the axis. With `ticks` it is logarithmic, from 1. */
  most: number;
  ticks?: number[];
}

export function Chart({ bars, most, ticks }: Props): JSX.Element {
  const share = (value: number): number =>
    Math.min(1, ticks ? Math.log(Math.max(1, value)) / Math.log(most) : value / most);
  const percent = (value: number): string => `${100 * share(value)}%`;
  return (
    <figure class="chart">
      <figcaption>{say("chart-title")}</figcaption>
      <ul>
        {bars.map(({ key, label, value, shown, note, interval, isMarked, isUnfinished }) => (
          <li key={key} class={isMarked ? "marked" : undefined} aria-busy={isUnfinished}>
            <span class="label">{label}</span>
            <span class="value">
              <b>{shown}</b> <small>{note}</small>
            </span>
            <span class="track" aria-hidden="true">
              <i class="bar" style={{ width: percent(value) }} />
              {interval && (
                <i
                  class="whisker"
                  style={{
                    left: percent(interval[0]),
                    right: `${100 - 100 * share(interval[1])}%`,
                  }}
                />
              )}
            </span>
          </li>
        ))}
      </ul>
      {ticks && (
        <>
          <div class="ticks" aria-hidden="true">
            {ticks.map((tick) => (
              <span key={tick} style={{ left: percent(tick) }}>
                {number(tick)}
              </span>
            ))}
          </div>
          <p class="small">{say("chart-key")}</p>
        </>
      )}
    </figure>
  );
}
