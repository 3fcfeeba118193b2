// What game to play, and how the keys feel.

import type { JSX } from "preact";
import type { NewGame } from "../engine";
import { Select, Slider } from "../parts/fields";
import type { Timing } from "../storage";
import { choices, say } from "../words";
import { bindingsFor } from "./keys";

export type Wish = Omit<NewGame, "seed">;

const SPEEDS = [0.5, 1, 2, 3, 5, 8, 12, 20];

interface GameProps {
  wish: Wish;
  setWish: (wish: Wish) => void;
  pace: number;
  setPace: (pace: number) => void;
}

export function GameOptions({ wish, setWish, pace, setPace }: GameProps): JSX.Element {
  const modes = ["classic", ...choices().modes];
  return (
    <>
      <div class="pairs wide-first">
        <Select
          label={say("mode")}
          value={wish.mode}
          options={modes.map((mode) => [mode, say(`mode-${mode}`)])}
          onChange={(mode) => setWish({ ...wish, mode })}
        />
        {wish.mode === "classic" ? (
          <Select
            label={say("speed")}
            value={wish.speed}
            options={[...new Set([...SPEEDS, wish.speed])].map((speed) => [speed, speed])}
            onChange={(speed) => setWish({ ...wish, speed })}
          />
        ) : (
          <Select
            label={say("level")}
            value={wish.level}
            options={choices().levels.map((level) => [level, level])}
            onChange={(level) => setWish({ ...wish, level })}
          />
        )}
      </div>
      {wish.mode === "versus" && (
        <Slider
          label={say("opponent-pace")}
          value={pace}
          limits={[0.25, 10, 0.25]}
          shown={`${pace}`}
          onChange={setPace}
        />
      )}
    </>
  );
}

interface KeyProps {
  isModern: boolean;
  timing: Timing;
  setTiming: (timing: Partial<Timing>) => void;
}

export function KeyOptions({ isModern, timing, setTiming }: KeyProps): JSX.Element {
  const keys = bindingsFor(isModern).map(({ key, shown }) => [
    shown || say("key-space"),
    say(`key-${key}`),
  ]);
  const commands = [
    ["H", say("play-hint")],
    ["U", say("undo")],
    ["P", say("play-pause")],
    ["R", say("play-new")],
  ];
  const slider = (key: keyof Timing, most: number): JSX.Element => (
    <Slider
      label={say(`repeat-${key}`)}
      value={timing[key]}
      limits={[0, most, 1]}
      shown={`${timing[key]} ms`}
      onChange={(time) => setTiming({ [key]: time })}
    />
  );
  return (
    <div class="card stack">
      <h2>{say("controls")}</h2>
      <ul class="keys">
        {[...keys, ...commands].map(([key, meaning]) => (
          <li key={key}>
            <kbd>{key}</kbd> {meaning}
          </li>
        ))}
      </ul>
      <div>
        {slider("delay", 400)}
        {slider("interval", 150)}
        {slider("down", 150)}
      </div>
    </div>
  );
}
