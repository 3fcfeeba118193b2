// The position being analysed, kept in step with the address and with the tab's storage.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { openLink, readLink, type Setup, writeLink } from "../engine";
import type { Complain } from "../parts/Complaint";
import { type Route, writeAddress } from "../route";
import { loadPosition, savePosition } from "../storage/position";
import { type History, useHistory } from "./history";
import { useNotes } from "./notes";

const OPENING = "size=10x20&board=203-327-3bf-3df&queue=T";

/** Browsers refuse to change the address too often. */
const ADDRESS_WAIT_MS = 150;

const freshMark = (): string => Math.random().toString(36).slice(2);

/** The first link that can be read. A bad address is reported when it is followed. */
function firstOf(...links: (string | undefined)[]): Setup {
  for (const link of links) {
    try {
      if (link) return readLink(link);
    } catch {
      // The next may do.
    }
  }
  return readLink(OPENING);
}

/** The position with its history, and the notes on the link that it came from. */
export function usePosition(route: Route, complain: Complain): [History<Setup>, JSX.Element] {
  const isShown = route.view === "analyse";
  const [stored] = useState(loadPosition);
  const history = useHistory(() => firstOf(stored?.link, isShown ? route.query : undefined));
  const { present: setup } = history;
  const [notes, tell] = useNotes(setup);
  // Each link that is followed begins a piece of work, and every address written for it gets its
  // mark. Such an address is only an older state, so Back and Forward must not put it on the board.
  const [mark, setMark] = useState(() => stored?.mark ?? freshMark());

  useEffect(() => {
    if (!isShown || !route.query || route.mark === mark) return;
    try {
      const opened = openLink(route.query);
      history.insert(opened.setup);
      tell(opened.setup, opened.notes);
      setMark(route.mark ?? freshMark());
    } catch (cause) {
      complain("problem-link", cause);
    }
  }, [route]);

  useLayoutEffect(() => {
    if (isShown) savePosition({ link: writeLink(setup), mark });
  }, [isShown, setup, mark]);

  useEffect(() => {
    if (!isShown) return;
    const write = (): void => writeAddress("analyse", writeLink(setup), mark);
    const timer = setTimeout(write, ADDRESS_WAIT_MS);
    return () => clearTimeout(timer);
  }, [route, setup, mark]);

  return [history, notes];
}
