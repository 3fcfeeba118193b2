// Boards in, as pasted text, and out, as a link, a fumen or a figure.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Complain } from "../App";
import { download } from "../download";
import { type Pasted, paste, readLink, type Setup, writeLink } from "../engine";
import { quick } from "../engine/helpers";
import { range } from "../parts/cells";
import { Select } from "../parts/fields";
import { capitalised, say } from "../words";

interface Props {
  setup: Setup;
  set: (setup: Setup) => void;
  complain: Complain;
}

export function Transfer({ setup, set, complain }: Props): JSX.Element {
  const [text, setText] = useState("");
  const [loaded, setLoaded] = useState<Pasted & { text: string; page: number }>();
  const [shared, setShared] = useState<{ of: Setup; text: string; isCopied: boolean }>();

  const load = (text: string, page: number): void => {
    try {
      const link = /^\S*#analyse\?(\S*)$/.exec(text.trim())?.[1];
      const pasted =
        link === undefined
          ? paste(setup, text, page)
          : { setup: readLink(link), pages: 1, notes: [] };
      setLoaded({ ...pasted, text, page });
      set(pasted.setup);
      complain();
    } catch (cause) {
      complain("problem-paste", cause);
    }
  };
  const share = async (text: string): Promise<void> => {
    setShared({ of: setup, text, isCopied: false });
    // Where the clipboard is refused, the text is there to be copied by hand.
    await navigator.clipboard?.writeText(text).then(
      () => setShared({ of: setup, text, isCopied: true }),
      () => undefined,
    );
  };
  const failed = (cause: unknown): void => complain("problem-export", cause);

  return (
    <div class="card stack">
      <div class="field">
        <label for="pasted">{say("paste-label")}</label>
        <textarea
          id="pasted"
          rows={3}
          spellcheck={false}
          placeholder={"#.......##\n###.######"}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      <div class="row">
        <button type="button" onClick={() => load(text, 1)}>
          {say("paste-load")}
        </button>
        {loaded && loaded.pages > 1 && (
          <Select
            label={say("paste-page", { pages: loaded.pages })}
            value={loaded.page}
            options={range(loaded.pages).map((page) => [page + 1, page + 1])}
            onChange={(page) => load(loaded.text, page)}
          />
        )}
      </div>
      {loaded && loaded.notes.length > 0 && (
        <p class="small" role="status">
          {loaded.notes.map((note) => `${capitalised(note)}.`).join(" ")}
        </p>
      )}
      <h3>{say("export")}</h3>
      <div class="row">
        <button
          type="button"
          onClick={() => share(new URL(`#analyse?${writeLink(setup)}`, location.href).href)}
        >
          {say("export-link")}
        </button>
        <button type="button" onClick={() => quick.ask("exportFumen", setup).then(share, failed)}>
          {say("export-fumen")}
        </button>
        <button
          type="button"
          onClick={() =>
            quick
              .ask("exportSvg", setup)
              .then((svg) => download("balok.svg", "image/svg+xml", svg), failed)
          }
        >
          {say("export-svg")}
        </button>
      </div>
      {shared?.of === setup && (
        <div class="field">
          <input
            type="text"
            readOnly
            aria-label={say("export-result")}
            value={shared.text}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <small role="status">{shared.isCopied && say("export-copied")}</small>
        </div>
      )}
    </div>
  );
}
