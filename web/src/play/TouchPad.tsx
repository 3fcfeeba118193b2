// The game's keys as buttons, for a screen with no keyboard.

import type { JSX } from "preact";
import type { Key } from "../engine";
import { Icon } from "../parts/Icon";
import { say } from "../words";
import type { GameLoop } from "./loop";

const ORDER: Key[] = ["hold", "halfTurn", "turnBack", "turn", "drop", "left", "down", "right"];

export function TouchPad({ loop }: { loop: GameLoop }): JSX.Element {
  const keys = ORDER.filter((key) => loop.session.uses(key));
  return (
    <div class="touch">
      {keys.map((key) => (
        <button
          key={key}
          type="button"
          tabIndex={-1}
          style={{ gridArea: key }}
          aria-label={say(`key-${key}`)}
          onMouseDown={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            loop.press(key);
          }}
          onLostPointerCapture={() => loop.release(key)}
          onClick={(event) => {
            // A screen reader clicks with no pointer.
            if (event.detail > 0) return;
            loop.press(key);
            loop.release(key);
          }}
        >
          <Icon name={key} />
        </button>
      ))}
    </div>
  );
}
