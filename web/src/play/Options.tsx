// What game to play.

import type { JSX } from "preact";
import { catalogue, gameKinds, kindOf } from "../catalogue";
import { useStore } from "../hooks";
import { Select, Slider } from "../parts/fields";
import { changeMenu, changePace } from "../state/game";
import { numeral, say } from "../words";

const SPEEDS = [0.5, 1, 2, 3, 5, 8, 12, 20];

/** It is small enough for the slider to land on each pace that the keys give. */
const PACE_STEP = 0.05;

export function GameOptions(): JSX.Element {
  const { loop, menu, pace } = useStore("game");
  // The rules of the game on the board are offered even if they are no preset.
  const [kinds, kind] = [gameKinds(loop.choices.rules), kindOf(menu)];
  const paces = catalogue().opponentPaces;
  return (
    <>
      <div class="pairs wide-first">
        <Select
          label={say("mode")}
          value={kind?.id ?? ""}
          options={kinds.map(({ id, label }) => [id, label])}
          onChange={(id) => {
            const chosen = kinds.find((kind) => kind.id === id);
            if (chosen) changeMenu({ ...menu, rules: chosen.rules, mode: chosen.mode });
          }}
        />
        {!kind?.levels.length ? (
          <Select
            label={say("speed")}
            value={menu.speed}
            options={[...new Set([...SPEEDS, menu.speed])].map((speed) => [speed, numeral(speed)])}
            onChange={(speed) => changeMenu({ ...menu, speed })}
          />
        ) : (
          <Select
            label={say("level")}
            value={menu.level}
            options={kind.levels.map((level) => [level, level])}
            onChange={(level) => changeMenu({ ...menu, level })}
          />
        )}
      </div>
      {kind?.hasOpponent && (
        <Slider
          label={say("opponent-pace")}
          value={pace}
          limits={[Math.min(...paces), Math.max(...paces), PACE_STEP]}
          shown={`${pace}`}
          onChange={changePace}
        />
      )}
    </>
  );
}
