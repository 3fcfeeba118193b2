// What game to play.

import type { JSX } from "preact";
import { catalogue, gameKinds, kindOf } from "../catalogue";
import type { NewGame } from "../engine";
import { Select, Slider } from "../parts/fields";
import { numeral, say } from "../words";

/** What the menu is set to. It applies to the next game. */
export type MenuChoices = Omit<NewGame, "seed">;

export function isSameGame(one: MenuChoices, other: MenuChoices): boolean {
  const setting = kindOf(one)?.levels.length ? "level" : "speed";
  return one.rules === other.rules && one.mode === other.mode && one[setting] === other[setting];
}

const SPEEDS = [0.5, 1, 2, 3, 5, 8, 12, 20];

/** It is small enough for the slider to land on each pace that the keys give. */
const PACE_STEP = 0.05;

interface GameProps {
  /** Those of the game on the board, which are offered even if they are no preset. */
  rules: string;
  menu: MenuChoices;
  setMenu: (menu: MenuChoices) => void;
  pace: number;
  setPace: (pace: number) => void;
}

export function GameOptions({ rules, menu, setMenu, pace, setPace }: GameProps): JSX.Element {
  const [kinds, kind] = [gameKinds(rules), kindOf(menu)];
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
            if (chosen) setMenu({ ...menu, rules: chosen.rules, mode: chosen.mode });
          }}
        />
        {!kind?.levels.length ? (
          <Select
            label={say("speed")}
            value={menu.speed}
            options={[...new Set([...SPEEDS, menu.speed])].map((speed) => [speed, numeral(speed)])}
            onChange={(speed) => setMenu({ ...menu, speed })}
          />
        ) : (
          <Select
            label={say("level")}
            value={menu.level}
            options={kind.levels.map((level) => [level, level])}
            onChange={(level) => setMenu({ ...menu, level })}
          />
        )}
      </div>
      {kind?.hasOpponent && (
        <Slider
          label={say("opponent-pace")}
          value={pace}
          limits={[Math.min(...paces), Math.max(...paces), PACE_STEP]}
          shown={`${pace}`}
          onChange={setPace}
        />
      )}
    </>
  );
}
