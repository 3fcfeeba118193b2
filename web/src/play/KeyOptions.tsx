// Which keys do what, and how they repeat.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Key, Timing } from "../engine";
import { useStore } from "../hooks";
import { Slider } from "../parts/fields";
import { KeyList } from "../parts/KeyList";
import { changeKeys } from "../state/game";
import { changeSettings } from "../state/settings";
import { say } from "../words";
import { KeyChooser } from "./KeyChooser";
import { type Action, actionName, keysOf, MOVES, READING } from "./keys";

interface Props {
  uses: (key: Key) => boolean;
  isVersus: boolean;
}

export function KeyOptions({ uses, isVersus }: Props): JSX.Element {
  const [{ keymap }, timing] = [useStore("game"), useStore("settings")];
  const [isChoosing, setChoosing] = useState(false);
  const ofTheMode: Action[] = isVersus ? ["faster", "slower"] : ["undo"];
  const inUse: Action[] = [
    ...MOVES.filter(uses),
    "hint",
    ...ofTheMode,
    "pause",
    "restart",
    ...READING,
  ];
  const slider = (key: keyof Timing, most: number): JSX.Element => (
    <Slider
      label={say(`repeat-${key}`)}
      value={timing[key]}
      limits={[0, most, 1]}
      shown={`${timing[key]} ms`}
      onChange={(time) => changeSettings({ [key]: time })}
    />
  );
  return (
    <div class="card stack">
      <div class="row titled">
        <h2>{say("controls")}</h2>
        <button type="button" aria-expanded={isChoosing} onClick={() => setChoosing(!isChoosing)}>
          {say(isChoosing ? "keys-done" : "keys-change")}
        </button>
      </div>
      {isChoosing ? (
        <KeyChooser keymap={keymap} setKeymap={changeKeys} />
      ) : (
        <KeyList keys={inUse.map((action) => [keysOf(keymap, action), actionName(action)])} />
      )}
      <div>
        {slider("delay", 400)}
        {slider("interval", 150)}
        {slider("down", 150)}
      </div>
    </div>
  );
}
