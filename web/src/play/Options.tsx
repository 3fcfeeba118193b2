// What game to play, and how the keys feel.

import type { JSX } from "preact";
import type { NewGame } from "../engine";
import { Select, Slider } from "../parts/fields";
import { KeyList, type KeyMeaning } from "../parts/KeyList";
import type { Timing } from "../storage/settings";
import { choices, say } from "../words";
import { bindingsFor } from "./keys";
import { PACE_LIMITS } from "./pace";

export type Wish = Omit<NewGame, "seed">;

export function isSameGame(one: Wish, other: Wish): boolean {
  const setting = one.mode === "classic" ? "speed" : "level";
  return one.mode === other.mode && one[setting] === other[setting];
}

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
          limits={PACE_LIMITS}
          shown={`${pace}`}
          onChange={setPace}
        />
      )}
    </>
  );
}

interface KeyProps {
  isModern: boolean;
  isVersus: boolean;
  timing: Timing;
  setTiming: (timing: Partial<Timing>) => void;
}

export function KeyOptions({ isModern, isVersus, timing, setTiming }: KeyProps): JSX.Element {
  const keys = bindingsFor(isModern).map(
    ({ key, shown }): KeyMeaning => [shown || say("key-space"), say(`key-${key}`)],
  );
  const commands: KeyMeaning[] = [
    ["H", say("play-hint")],
    isVersus ? ["+ −", say("key-pace")] : ["U", say("undo")],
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
      <KeyList keys={[...keys, ...commands]} />
      <div>
        {slider("delay", 400)}
        {slider("interval", 150)}
        {slider("down", 150)}
      </div>
    </div>
  );
}
