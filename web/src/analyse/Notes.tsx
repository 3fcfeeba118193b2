// What the last change did beyond what was asked, beside the control that made it.

import type { JSX } from "preact";
import { useStore } from "../hooks";
import type { Notes as Told } from "../state/analysis";
import { capitalised } from "../words";

export function Notes({ beside }: Pick<Told, "beside">): JSX.Element {
  const { notes } = useStore("analysis");
  const texts = notes?.beside === beside ? notes.texts : [];
  // Always there, since a region that appears with its text may not be read out.
  return (
    <p class={texts.length > 0 ? "notes" : "unseen"} role="status">
      {texts.map((text) => `${capitalised(text)}.`).join(" ")}
    </p>
  );
}
