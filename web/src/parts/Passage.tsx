// A report, as the engine has written it.

import type { JSX } from "preact";
import type { PanelView, PartView } from "../engine";
import { Board } from "./Board";

export function Passage({ parts }: { parts: PartView[] }): JSX.Element {
  return <div class="stack passage">{parts.map(drawn)}</div>;
}

function drawn(part: PartView): JSX.Element {
  if ("heading" in part) return <h3>{part.heading}</h3>;
  if ("boards" in part) return <div class="stills">{part.boards.map(panel)}</div>;
  if ("table" in part) return table(part.table);
  // Names from a bot file stand between backticks.
  const spans = part.text.split("`").map((it, at) => (at % 2 ? <code key={it}>{it}</code> : it));
  return <p>{spans}</p>;
}

function panel({ caption, shown, ...board }: PanelView): JSX.Element {
  return (
    <figure key={caption} class="still">
      <Board {...board} pieces={[{ shown, look: "solid" }]} label={caption} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function table([headings = [], ...rows]: string[][]): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.join()}>
            {row.map((cell, column) => (
              <td key={headings[column]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
