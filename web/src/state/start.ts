// Fills the store from the address and from storage, and says what follows from each change.

import { readAddress } from "../route";
import { adoptLastGame } from "../storage/games";
import { loadSettings } from "../storage/settings";
import { loadTries } from "../storage/tries";
import { setLanguage } from "../words";
import { follow, keepAddressInStep } from "./address";
import { dropNotes, firstAnalysis, saveAnalysis } from "./analysis";
import { firstBench } from "./bench";
import { firstGame, keepGameForAReload } from "./game";
import { dismissProblem } from "./problem";
import { firstPuzzle } from "./puzzle";
import { hidesTheGame, listAgain } from "./replays";
import { tellAgain } from "./report";
import { openStore, state, watch } from "./store";
import { keyOnTheBench, measure } from "./tries";

/** What was put into words in the old language goes, or is worded again. */
function afterANewLanguage(): void {
  dismissProblem();
  dropNotes();
  listAgain();
  tellAgain();
}

function tuneGame(): void {
  const { game, settings } = state();
  game.loop.setTiming(settings);
  game.loop.setOpponentsPace(game.pace);
}

export function startState(): void {
  const [route, settings] = [readAddress(), loadSettings()];
  setLanguage(settings.language);
  adoptLastGame();
  const bench = firstBench();
  openStore({
    route,
    settings,
    problem: undefined,
    bench,
    tries: { all: loadTries(), isLabSeen: false },
    puzzle: firstPuzzle(),
    analysis: firstAnalysis(route, bench),
    game: firstGame(),
    replays: { isListing: false, waiting: 0 },
  });

  watch(({ settings }) => settings.language, afterANewLanguage);
  watch(keyOnTheBench, measure);
  watch(({ analysis }) => analysis, saveAnalysis);
  watch(({ settings }) => settings, tuneGame);
  watch(({ game }) => game, tuneGame);
  watch(
    ({ route, replays }) => route.view !== "play" || hidesTheGame(replays),
    (isGameHidden) => isGameHidden && state().game.loop.interrupt(),
  );
  keepAddressInStep();
  addEventListener("hashchange", () => follow(readAddress(state().route.view)));
  addEventListener("pagehide", keepGameForAReload);
  document.addEventListener("visibilitychange", keepGameForAReload);

  tuneGame();
  follow(route);
}
