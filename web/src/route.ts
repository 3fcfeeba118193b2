// The address after `#`: a view's name, and perhaps a query for it.

import { useEffect, useState } from "preact/hooks";

export const VIEWS = ["learn", "analyse", "play"] as const;

export type View = (typeof VIEWS)[number];

export interface Route {
  view: View;
  query: string;
}

function current(): Route {
  const [name, ...query] = location.hash.slice(1).split("?");
  return { view: VIEWS.find((view) => view === name) ?? "learn", query: query.join("?") };
}

/** A new object for each address that the reader goes to. */
export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = (): void => setRoute(current());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
