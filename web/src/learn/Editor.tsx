// A bot file, with its mistake marked where it stands, and the ways to take the file elsewhere.

import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { catalogue } from "../catalogue";
import { download } from "../download";
import { checkIsText, notesOnBotFile, writeLabLink } from "../engine";
import { useShared } from "../parts/Shared";
import { readText } from "../readText";
import { analyseWithLabBot } from "../state/analysis";
import { type Bench, changeBench, checkFile, goBackToEarlierFile, takeBot } from "../state/bench";
import { complain, dismissProblem } from "../state/problem";
import { capitalised, say } from "../words";

/** As for a bot file on the command line. */
const MOST_BYTES = 1 << 20;

/** A text in three: before a place, the word or the character there, and after. */
function splitAt(text: string, line: number, column: number): [string, string, string] {
  const lines = text.split("\n");
  const before = [
    ...lines.slice(0, line - 1),
    [...(lines[line - 1] ?? "")].slice(0, column - 1).join(""),
  ];
  const start = before.join("\n").length;
  const word = /^(?:[\p{L}\d_]+|.)/u.exec(text.slice(start))?.[0] ?? "";
  return [text.slice(0, start), word, text.slice(start + word.length)];
}

export function Editor({ bench }: { bench: Bench }): JSX.Element {
  const { file, size } = bench;
  const checked = checkFile(bench);
  const [id, picker] = [useId(), useRef<HTMLInputElement>(null)];
  const [shared, share] = useShared(`${size} ${file}`);
  const fault = "fault" in checked ? checked.fault : undefined;
  const notes = fault ? [] : notesOnBotFile(file, size);
  const [before, word, after] = fault ? splitAt(file, fault.line, fault.column) : [file, "", ""];
  const open = async (input: HTMLInputElement): Promise<void> => {
    const picked = input.files?.[0];
    if (!picked) return;
    if (picked.size > MOST_BYTES) throw new Error(say("problem-too-long"));
    const text = await readText(picked);
    checkIsText(text);
    // A text area has only line feeds, and the place of a mistake has to agree with it.
    takeBot({ file: text.replace(/\r\n?/g, "\n") });
    dismissProblem();
  };

  return (
    <>
      <div class="field">
        <label for={id}>{say("lab-file-label")}</label>
        {/* The copy behind the text area gives it its height, and carries the mark. */}
        <div class="editor">
          <pre aria-hidden="true">
            {before}
            {fault && <mark>{word || " "}</mark>}
            {`${after}\n`}
          </pre>
          <textarea
            id={id}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            value={file}
            aria-invalid={!!fault}
            aria-describedby={`${id}-state`}
            onInput={({ currentTarget }) => changeBench({ file: currentTarget.value })}
          />
        </div>
        <small
          id={`${id}-state`}
          class={fault ? "editor-state fault" : "editor-state"}
          role="status"
        >
          {fault
            ? say("lab-file-fault", { line: fault.line, message: fault.message })
            : notes.map((note) => `${capitalised(note)}.`).join(" ") || say("lab-file-sound")}{" "}
          {!bench.isStored && say("lab-file-unstored")}
        </small>
      </div>
      <Help />
      <div class="row">
        <button type="button" onClick={() => download("mine.toml", "application/toml", file)}>
          {say("lab-file-save")}
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          {say("lab-file-open")}
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget: input }) =>
            open(input)
              .catch((cause) => complain("problem-bot-file", cause))
              .finally(() => {
                input.value = "";
              })
          }
        />
        <button
          type="button"
          onClick={() => share(new URL(`#learn?${writeLabLink(file, size)}`, location.href).href)}
        >
          {say("export-link")}
        </button>
        <button type="button" aria-disabled={!!fault} onClick={() => fault || analyseWithLabBot()}>
          {say("lab-file-analyse")}
        </button>
        {bench.earlier.length > 0 && (
          <button type="button" onClick={goBackToEarlierFile}>
            {say("lab-file-earlier")}
          </button>
        )}
      </div>
      {shared}
    </>
  );
}

function Help(): JSX.Element {
  return (
    <details class="formula-help">
      <summary>{say("lab-help")}</summary>
      {["lists", "operations", "priorities", "numbers"].map((topic) => (
        <p key={topic} class="small">
          {say(`lab-help-${topic}`)}
        </p>
      ))}
      <ul class="small">
        {catalogue().features.map(({ name, label }) => (
          <li key={name}>
            <code>{name}</code> {label !== name.replaceAll("_", " ") && label}
          </li>
        ))}
      </ul>
    </details>
  );
}
