// The address after `#`: a view's name, and perhaps a query for it.

export const VIEWS = ["learn", "analyse", "play"] as const;

export type View = (typeof VIEWS)[number];

export interface Route {
  view: View;
  query: string;
  /** The name in the address, if that is no view. */
  unknown?: string;
  /**
   * What the view gave to `writeAddress`. So an address with a mark is one that the reader has come
   * back to, and an address with none is a link that is being followed.
   */
  mark?: string;
}

/** The address as the page last read or wrote it. */
let known = "";

/** An address that names no view leaves the reader in `otherwise`. */
export function readAddress(otherwise: View = "learn"): Route {
  known = location.hash;
  const mark = typeof history.state === "string" ? history.state : undefined;
  const [name, ...query] = known.slice(1).split("?");
  const view = VIEWS.find((view) => view === (name || "learn"));
  return view
    ? { view, query: query.join("?"), mark }
    : { view: otherwise, query: "", unknown: name };
}

/** As the view's link in the header does. */
export function goTo(view: View): void {
  if (location.hash.split("?")[0] !== `#${view}`) location.hash = view;
}

/** Makes the address a link to what a view shows, with no new entry in the browser's history. */
export function writeAddress(view: View, query: string, mark = ""): void {
  // The reader may have gone elsewhere, and the page not have heard of it yet.
  if (location.hash !== known || known.split("?")[0] !== `#${view}`) return;
  history.replaceState(mark, "", query ? `#${view}?${query}` : `#${view}`);
  known = location.hash;
}
