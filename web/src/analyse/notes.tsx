// What a change did beyond what was asked. It is told beside the control that made the change.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Setup, writeLink } from "../engine";
import { capitalised, language } from "../words";

type Tell = (about: Setup, notes: string[]) => void;

const subjectOf = (setup: Setup): string => `${language()} ${writeLink(setup)}`;

/** The notes to draw, and a way to give new ones. They go when the position changes again. */
export function useNotes(setup: Setup): [JSX.Element, Tell] {
  const [told, setTold] = useState<{ subject: string; notes: string[] }>();
  const notes = told?.subject === subjectOf(setup) ? told.notes : undefined;
  useLayoutEffect(() => {
    if (told && !notes) setTold(undefined);
  }, [told, notes]);
  return [
    // Always there, since a region that appears with its text may not be read out.
    <p key="notes" class={notes?.length ? "notes" : "unseen"} role="status">
      {notes?.map((note) => `${capitalised(note)}.`).join(" ")}
    </p>,
    (about, notes) => setTold({ subject: subjectOf(about), notes }),
  ];
}
