// Every placement, best first, and the reason for the one that is pointed at.

import type { ComponentChildren, JSX } from "preact";
import type { Analysis } from "../engine";
import { capitalised, say } from "../words";

export interface Pointed {
  move: number;
  /** A click or a key has chosen it, so a passing mouse does not. A second click lets it go. */
  isPinned: boolean;
}

interface Props {
  analysis: Analysis;
  move: number | undefined;
  isPinned: boolean;
  point: (pointed: Pointed) => void;
  /** What goes beneath the list. */
  children: ComponentChildren;
}

export function Ranking({ analysis, move, isPinned, point, children }: Props): JSX.Element {
  const { moves, ranking, headings } = analysis;
  const shown = moves[move ?? -1];
  if (move === undefined || !shown) return <p role="status">{analysis.reason}</p>;
  const place = ranking.indexOf(move);
  const onKey = (event: KeyboardEvent): void => {
    const places: Record<string, number> = {
      ArrowUp: place - 1,
      ArrowDown: place + 1,
      Home: 0,
      End: ranking.length - 1,
    };
    if (!(event.key in places)) return;
    event.preventDefault();
    const next = ranking[places[event.key] ?? place] ?? move;
    point({ move: next, isPinned: true });
    document.getElementById(`move-${next}`)?.scrollIntoView({ block: "nearest" });
  };

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so that the list beneath keeps its place */}
      <div class="reason" role="status" tabIndex={0}>
        <h2>{say(place === 0 ? "ranking-why" : "ranking-why-not")}</h2>
        <p>{shown.why}</p>
        {shown.keys && <p class="small">{say("keys-to-press", { keys: shown.keys })}</p>}
      </div>
      <h3 id="ranking-title">{say("ranking", { count: ranking.length })}</h3>
      <div class="move head" aria-hidden="true">
        <span class="name" />
        {headings.map((heading) => (
          <span key={heading}>{heading}</span>
        ))}
      </div>
      <div
        class={isPinned ? "moves pinned" : "moves"}
        role="listbox"
        tabIndex={0}
        aria-labelledby="ranking-title"
        aria-activedescendant={`move-${move}`}
        onKeyDown={onKey}
      >
        {ranking.map((index, rank) => (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list has the focus and the keys
          <div
            key={index}
            id={`move-${index}`}
            class="move"
            role="option"
            aria-selected={index === move}
            onPointerMove={(event) =>
              event.pointerType === "mouse" &&
              !isPinned &&
              index !== move &&
              point({ move: index, isPinned: false })
            }
            onClick={() => point({ move: index, isPinned: !isPinned || index !== move })}
          >
            <b>{rank + 1}</b>
            <span class="name">
              {capitalised(moves[index]?.scene.name ?? "")}
              <small class={rank === 0 ? "chosen" : undefined}>
                {moves[index]?.loss || say("ranking-chosen")}
              </small>
            </span>
            {headings.map((heading, column) => (
              <span key={heading}>
                <span class="unseen">{heading} </span>
                {moves[index]?.values[column]}
              </span>
            ))}
          </div>
        ))}
      </div>
      {children}
      <p class="small">{analysis.method}</p>
    </>
  );
}
