// Keeps the address and the state in step: a link is followed, and what is shown becomes a link.

import { writeLink } from "../engine";
import { type Route, type View, writeAddress } from "../route";
import { say } from "../words";
import { followPositionLink, withItsBot } from "./analysis";
import { followLabLink } from "./bench";
import { followGameLink, linkTo } from "./game";
import { complain, dismissProblem } from "./problem";
import { followPuzzleLink, isPuzzleLink } from "./puzzle";
import { state, update, watch } from "./store";

/** Browsers refuse to change the address too often, as a stroke of paint would. */
const ADDRESS_WAIT_MS = 150;

const FOLLOW: Record<View, (route: Route) => void> = {
  learn: ({ query }) => (isPuzzleLink(query) ? followPuzzleLink : followLabLink)(query),
  analyse: followPositionLink,
  play: followGameLink,
};

function writeWhatIsShown(): void {
  const { route, analysis, bench, game, puzzle } = state();
  if (route.view === "analyse") {
    writeAddress("analyse", writeLink(withItsBot(analysis.history.present, bench)), analysis.mark);
  } else if (route.view === "play") {
    writeAddress("play", linkTo(game.loop));
  } else {
    // The lab's link goes, or a reload would put its text over what the reader has made of it.
    writeAddress("learn", puzzle.origin === "usual" ? "" : writeLink(puzzle.setup));
  }
}

export function follow(route: Route): void {
  update({ route });
  dismissProblem();
  try {
    if (route.unknown === undefined) FOLLOW[route.view](route);
    else complain("problem-link", say("problem-link-part", { key: route.unknown }));
  } catch (cause) {
    complain("problem-link", cause);
  }
  writeWhatIsShown();
}

export function keepAddressInStep(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  watch(
    ({ analysis }) => analysis.history.present,
    () => {
      clearTimeout(timer);
      timer = setTimeout(writeWhatIsShown, ADDRESS_WAIT_MS);
    },
  );
  watch(({ game }) => game.loop, writeWhatIsShown);
  watch(({ puzzle }) => puzzle.setup, writeWhatIsShown);
}
