// Lets the player give each action a key, by pressing it.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { say } from "../words";
import {
  ACTIONS,
  type Action,
  actionName,
  actionOf,
  isReserved,
  type Keymap,
  keysOf,
  rebind,
  USUAL_KEYS,
} from "./keys";

interface Props {
  keymap: Keymap;
  /** It gives whether they will last. */
  setKeymap: (keymap: Keymap) => boolean;
}

export function KeyChooser({ keymap, setKeymap }: Props): JSX.Element {
  const [asked, setAsked] = useState<Action>();
  // It is put into words when it is drawn, so that it follows the language.
  const [news, setNews] = useState<{ tell: () => string }>();
  const hasJustBound = useRef(false);

  const change = (changed: Keymap, tell: () => string): void => {
    const warning = setKeymap(changed) ? [] : ["keys-unstored"];
    setNews({ tell: () => [tell(), ...warning.map((id) => say(id))].join(" ") });
  };
  const bind = (action: Action, event: KeyboardEvent): void => {
    const [loser, changed] = [actionOf(keymap, event), rebind(keymap, action, event)];
    const of = (action: Action) => ({ action: actionName(action), keys: keysOf(changed, action) });
    change(changed, () =>
      loser && loser !== action
        ? `${say("keys-bound", of(action))} ${say("keys-taken", of(loser))}`
        : say("keys-bound", of(action)),
    );
  };
  const listen = (event: KeyboardEvent): void => {
    if (!asked || event.key === "Tab") return;
    // Neither the game nor the button is to act on it.
    event.stopPropagation();
    if (event.key === "Enter" || !isReserved(event)) event.preventDefault();
    if (event.repeat) return;
    if (event.key === "Escape") {
      setAsked(undefined);
    } else if (isReserved(event)) {
      setNews({ tell: () => say("keys-reserved") });
    } else {
      bind(asked, event);
      setAsked(undefined);
      hasJustBound.current = true;
    }
  };
  const prompt = asked ? say("keys-press", { action: actionName(asked) }) : say("keys-choose");

  return (
    <>
      <ul class="keys chooser">
        {ACTIONS.map((action) => (
          <li key={action}>
            <button
              type="button"
              aria-pressed={action === asked}
              aria-label={`${actionName(action)}: ${keysOf(keymap, action)}`}
              onClick={({ currentTarget }) => {
                // Safari gives no focus to a button that is clicked.
                currentTarget.focus();
                setAsked(action === asked ? undefined : action);
                setNews(undefined);
              }}
              onKeyDown={listen}
              onKeyUp={(event) => {
                // In some browsers the Space that was bound would click as it comes up.
                if (hasJustBound.current) event.preventDefault();
                hasJustBound.current = false;
              }}
              onBlur={() => setAsked(undefined)}
            >
              <kbd>{action === asked ? "…" : keysOf(keymap, action)}</kbd> {actionName(action)}
            </button>
          </li>
        ))}
      </ul>
      <p class="key-news" role="status">
        {news?.tell()} {(asked || !news) && prompt}
      </p>
      <button type="button" onClick={() => change(USUAL_KEYS, () => say("keys-are-usual"))}>
        {say("keys-usual")}
      </button>
    </>
  );
}
