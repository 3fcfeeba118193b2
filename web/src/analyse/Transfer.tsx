// Boards in, as pasted text, and out, as a link, a fumen or a figure.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadPng, downloadSvg } from "../download";
import { type Setup, writeLink } from "../engine";
import { range } from "../parts/cells";
import { Select } from "../parts/fields";
import { useShared } from "../parts/Shared";
import { pasteText } from "../state/analysis";
import { complain, dismissProblem } from "../state/problem";
import { say } from "../words";
import { quick } from "../workers/clients";
import { Notes } from "./Notes";
import { Series } from "./Series";

export function Transfer({ setup }: { setup: Setup }): JSX.Element {
  const [text, setText] = useState("");
  const [loaded, setLoaded] = useState<{ text: string; page: number; pages: number }>();
  const [shared, copy] = useShared(setup);

  const load = (text: string, page: number): void => {
    try {
      setLoaded({ text, page, pages: pasteText(text, page) });
    } catch (cause) {
      complain("problem-paste", cause);
    }
  };
  const share = (text: string): Promise<void> => {
    dismissProblem();
    return copy(text);
  };
  const saveFigure = (save: (name: string, svg: string) => void | Promise<void>): void => {
    dismissProblem();
    quick
      .ask("exportSvg", setup)
      .then((svg) => save("balok", svg))
      .catch(failed);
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
      <Notes beside="paste" />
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
        <button type="button" onClick={() => saveFigure(downloadSvg)}>
          {say("export-svg")}
        </button>
        <button type="button" onClick={() => saveFigure(downloadPng)}>
          {say("export-png")}
        </button>
      </div>
      {shared}
      <Series setup={setup} failed={failed} />
    </div>
  );
}
