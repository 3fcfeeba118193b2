// The address after `#`: a view's name, and perhaps a query for it.

import { useEffect, useState } from "preact/hooks";

export const VIEWS = ["learn", "analyse", "play"] as const;

export type View = (typeof VIEWS)[number];

export interface Route {
  view: View;
  query: string;
  /** The name in the address, if that is no view. */
  unknown?: string;
}

/** An address that names no view leaves the reader in `otherwise`. */
function current(otherwise: View = "learn"): Route {
  const [name, ...query] = location.hash.slice(1).split("?");
  const view = VIEWS.find((view) => view === (name || "learn"));
  return view ? { view, query: query.join("?") } : { view: otherwise, query: "", unknown: name };
}

/** A new object for each address that the reader goes to. */
export function useRoute(): Route {
  const [route, setRoute] = useState(() => current());
  useEffect(() => {
    const follow = (): void => setRoute((before) => current(before.view));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
