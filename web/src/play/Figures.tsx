// The scores, terms or risks behind the coach's words, for a reader who asks.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../words";

interface Props {
  figures: string;
  isOpen: boolean;
  toggle: () => void;
}

export function Figures({ figures, isOpen, toggle }: Props): JSX.Element | null {
  const fold = useRef<HTMLDetailsElement>(null);
  const wasOpen = useRef(isOpen);
  useLayoutEffect(() => {
    // It stands at the foot of a box that scrolls, where it could open unseen.
    if (isOpen && !wasOpen.current) fold.current?.scrollIntoView({ block: "nearest" });
    wasOpen.current = isOpen;
  }, [isOpen]);
  if (!figures) return null;
  return (
    <details ref={fold} class="figures" open={isOpen}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it is a control, and a key opens it too */}
      <summary
        onClick={(event) => {
          event.preventDefault();
          toggle();
        }}
      >
        {say("figures")}
      </summary>
      <div class="small">{figures}</div>
    </details>
  );
}
