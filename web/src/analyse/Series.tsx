// The method as numbered figures, each to be saved for a report.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { downloadPng, downloadSvg, svgAddress } from "../download";
import type { Figure, Setup } from "../engine";
import { useAnswer } from "../hooks";
import { say } from "../words";
import { quick } from "../workers/clients";

const draw = (setup: Setup): Promise<Figure[]> => quick.ask("exportSeries", setup);

interface Props {
  setup: Setup;
  failed: (cause: unknown) => void;
}

export function Series({ setup, failed }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const answer = useAnswer(isOpen ? setup : undefined, draw);
  const fresh = answer?.question === setup ? answer : undefined;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say("export-series")}</summary>
      {!fresh?.value && <p class="small">{fresh?.problem ?? say("thinking")}</p>}
      <ol class="series">
        {fresh?.value?.map(({ name, title, svg }) => (
          <li key={name}>
            <img src={svgAddress(svg)} alt={title} />
            <button
              type="button"
              aria-label={say("export-figure", { format: "SVG", title })}
              onClick={() => downloadSvg(name, svg)}
            >
              SVG
            </button>
            <button
              type="button"
              aria-label={say("export-figure", { format: "PNG", title })}
              onClick={() => downloadPng(name, svg).catch(failed)}
            >
              PNG
            </button>
          </li>
        ))}
      </ol>
    </details>
  );
}
