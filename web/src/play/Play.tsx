import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { kindOf } from "../catalogue";
import { downloadReplay } from "../download";
import { useStore } from "../hooks";
import { goTo } from "../route";
import { goOnWith, isSameGame, newGame, playOn, samePiecesAgain } from "../state/game";
import { dismissProblem } from "../state/problem";
import {
  closeReport,
  openReplayFiles,
  review,
  reviewListed,
  showGame,
  showList,
} from "../state/replays";
import type { RecentGame } from "../storage/games";
import { highScores } from "../storage/scores";
import { say } from "../words";
import { Drill } from "./Drill";
import { useDroppedFiles } from "./drop";
import { Game } from "./Game";
import { HighScores } from "./HighScores";
import { KeyOptions } from "./KeyOptions";
import { GameOptions } from "./Options";
import { usePicture } from "./picture";
import { RecentGames, useRecentGames } from "./RecentGames";
import { Report } from "./Report";
import { Review } from "./Review";
import { Rounds } from "./Rounds";

async function openFiles(files: File[]): Promise<void> {
  if (files.length > 0 && (await openReplayFiles(files))) goTo("play");
}

const reviewRecent = (game: RecentGame): void => review(game.replay, game.status === "won");

export function Play({ isShown }: { isShown: boolean }): JSX.Element {
  const { loop, menu } = useStore("game");
  const { recording, match, isListing, waiting } = useStore("replays");
  const evening = useStore("evening");
  const picture = usePicture(loop);
  const games = useRecentGames();
  const table = loop.scoreTable();
  const scores = useMemo(() => (table ? highScores(table) : []), [table, games]);
  const well = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const wantsFocus = useRef(false);
  const hasBegun = picture.game.pieces > 0;
  const { seed } = loop.choices;
  useDroppedFiles(openFiles);

  useLayoutEffect(() => {
    if (wantsFocus.current) well.current?.focus();
    wantsFocus.current = false;
  });

  useLayoutEffect(() => {
    if (picture.phase === "running") dismissProblem();
  }, [picture.phase]);

  useEffect(() => {
    if (isShown) well.current?.focus({ preventScroll: true });
  }, [isShown]);

  /** Does something that brings a game into view, and gives that game the focus once it is drawn. */
  const focusing =
    <T extends unknown[]>(action: (...values: T) => void) =>
    (...values: T): void => {
      wantsFocus.current = true;
      action(...values);
    };
  const backToGame = focusing(showGame);
  const backToList = say(evening ? "report-back" : "import-back");
  const reviewThis = (): void => review(loop.session.replay(), picture.status === "won");
  const lastGame = hasBegun ? undefined : games[0];
  const origin = say(picture.isImported ? "import-played-on" : "play-no-link");
  const about = seed ? say("play-seed", { seed }) : origin;

  return (
    <section>
      <h1 class="unseen">{say("play-title")}</h1>
      {recording ? (
        <Review
          key={recording.id}
          recording={recording}
          isShown={isShown}
          back={isListing ? backToList : say("review-close")}
          close={isListing ? showList : backToGame}
          playOn={focusing((moves) => playOn(recording.file, moves))}
          drill={(moves, close) => (
            <Drill
              moves={moves.map((move) => ({ file: recording.file, move }))}
              isShown={isShown}
              close={close}
            />
          )}
        />
      ) : isListing && evening ? (
        <Report
          key={evening.id}
          evening={evening}
          isShown={isShown}
          close={focusing(closeReport)}
        />
      ) : isListing && match ? (
        <Rounds match={match} isShown={isShown} choose={reviewListed} close={backToGame} />
      ) : (
        <Game
          loop={loop}
          picture={picture}
          isShown={isShown}
          well={well}
          place={scores.findIndex(({ id }) => id === loop.id()) + 1}
          restart={focusing(newGame)}
          review={reviewThis}
        >
          <div class="card stack">
            <GameOptions />
            <p class="small" role="status">
              {isSameGame(menu, loop.choices) ? about : say("play-mode-later")}
            </p>
            {waiting > 0 && <p role="status">{say("thinking")}</p>}
            <div class="row">
              {seed && (
                <button type="button" onClick={focusing(samePiecesAgain)}>
                  {say("play-retry")}
                </button>
              )}
              {(hasBegun || lastGame) && (
                <>
                  <button
                    type="button"
                    onClick={() => (lastGame ? reviewRecent(lastGame) : reviewThis())}
                  >
                    {say(lastGame ? "play-last" : "play-review")}
                  </button>
                  <button
                    type="button"
                    onClick={() => downloadReplay(lastGame?.replay ?? loop.session.replay())}
                  >
                    {say("play-save")}
                  </button>
                </>
              )}
              <button type="button" onClick={() => picker.current?.click()}>
                {say("play-open")}
              </button>
              {(match || evening) && (
                <button type="button" onClick={showList}>
                  {backToList}
                </button>
              )}
              <input
                ref={picker}
                type="file"
                hidden
                multiple
                onChange={({ currentTarget }) => {
                  openFiles([...(currentTarget.files ?? [])]);
                  currentTarget.value = "";
                }}
              />
            </div>
            <p class="small">
              {say("import-invitation")} {say("import-privacy")}
            </p>
          </div>
          <KeyOptions uses={(key) => loop.session.uses(key)} isVersus={!!picture.opponent} />
          {table && (
            <HighScores
              kind={kindOf(loop.choices)?.label ?? loop.choices.mode}
              isRace={table.isRace()}
              scores={scores}
              current={loop.id()}
            />
          )}
          <RecentGames
            games={games}
            current={loop.id()}
            review={reviewRecent}
            goOn={focusing(goOnWith)}
          />
        </Game>
      )}
    </section>
  );
}
