import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { catalogue, kindOf } from "../catalogue";
import { downloadReplay } from "../download";
import { readGameLink, Session, type Timing, writeGameLink } from "../engine";
import type { Complain } from "../parts/Complaint";
import { goTo, type Route, writeAddress } from "../route";
import type { RecentGame } from "../storage/games";
import { loadKeys, saveKeys } from "../storage/keys";
import { highScores } from "../storage/scores";
import { say } from "../words";
import { Drill } from "./Drill";
import { useDroppedFile } from "./drop";
import { Game } from "./Game";
import { HighScores } from "./HighScores";
import { KeyOptions } from "./KeyOptions";
import { GameLoop } from "./loop";
import { GameOptions, isSameGame, type MenuChoices } from "./Options";
import { useOpener } from "./opener";
import { usePicture } from "./picture";
import { RecentGames, useRecentGames } from "./RecentGames";
import { Review } from "./Review";
import { Rounds } from "./Rounds";

interface Props {
  route: Route;
  timing: Timing;
  setTiming: (timing: Partial<Timing>) => void;
  complain: Complain;
}

/** Short, so that it can be read off and typed in. */
const freshSeed = (): string => String(Math.floor(Math.random() * 1e9));

const deal = (menu: MenuChoices, seed: string): GameLoop =>
  new GameLoop(new Session({ ...menu, seed }));

const linkTo = ({ choices }: GameLoop): string => choices.seed && writeGameLink(choices);

export function Play({ route, timing, setTiming, complain }: Props): JSX.Element {
  const [loop, setLoop] = useState(() => new GameLoop(new Session(readGameLink("", freshSeed()))));
  const [menu, setMenu] = useState<MenuChoices>(loop.choices);
  const [pace, setPace] = useState(catalogue().usualOpponentPace);
  const picture = usePicture(loop, complain);
  const opener = useOpener(complain);
  const { recording, match, isListing } = opener;
  const isAway = !!recording || isListing;
  const games = useRecentGames();
  const table = loop.scoreTable();
  const scores = useMemo(() => (table ? highScores(table) : []), [table, games]);
  const [keymap, setKeymap] = useState(loadKeys);
  const well = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const wantsFocus = useRef(false);
  const isShown = route.view === "play";
  const hasBegun = picture.game.pieces > 0;
  const { seed } = loop.choices;
  loop.setTiming(timing);
  loop.setOpponentsPace(pace);

  useLayoutEffect(() => {
    if (wantsFocus.current) well.current?.focus();
    wantsFocus.current = false;
  });

  useLayoutEffect(() => {
    if (picture.phase === "running") complain();
  }, [picture.phase, complain]);

  useEffect(() => {
    if (isShown) well.current?.focus({ preventScroll: true });
    else loop.interrupt();
  }, [isShown]);

  /** Puts a game on the board. The menu names it, and so does the address. */
  const lay = (next: GameLoop): void => {
    opener.showGame();
    setLoop(next);
    if (!isSameGame(menu, next.choices)) setMenu(next.choices);
    complain();
  };
  const layAndFocus = (next: GameLoop): void => {
    wantsFocus.current = true;
    lay(next);
  };

  useEffect(() => {
    if (!isShown || !route.query || route.query === linkTo(loop)) return;
    // Back and Forward come to the addresses of earlier games, and must not end this one.
    if (route.mark !== undefined && (hasBegun || isAway)) return;
    try {
      lay(new GameLoop(new Session(readGameLink(route.query, freshSeed()))));
    } catch (cause) {
      complain("problem-link", cause);
    }
  }, [route]);

  useEffect(() => {
    if (isShown) writeAddress("play", linkTo(loop));
  }, [route, loop]);

  const review = (replay: string, isWon: boolean): void => {
    loop.interrupt();
    opener.review(replay, isWon);
  };
  const openFile = async (file: File): Promise<void> => {
    loop.interrupt();
    if (await opener.openFile(file)) goTo("play");
  };
  useDroppedFile(openFile);
  // The player may have gone on while a long replay was opened.
  useLayoutEffect(() => {
    if (isAway) loop.interrupt();
  }, [isAway, loop]);

  const backToGame = (): void => {
    wantsFocus.current = true;
    opener.showGame();
  };
  const reviewThis = (): void => review(loop.session.replay(), picture.status === "won");
  const reviewRecent = (game: RecentGame): void => review(game.replay, game.status === "won");
  const goOn = (game: RecentGame): void => {
    try {
      layAndFocus(new GameLoop(Session.resume(game.replay), game.id));
    } catch (cause) {
      complain("problem-file", cause);
    }
  };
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
          back={say(isListing ? "import-back" : "review-close")}
          close={isListing ? opener.showList : backToGame}
          playOn={(moves) => layAndFocus(new GameLoop(Session.playOn(recording.file, moves)))}
          drill={(moves, close) => (
            <Drill
              file={recording.file}
              moves={moves}
              isShown={isShown}
              keymap={keymap}
              timing={timing}
              complain={complain}
              close={close}
            />
          )}
        />
      ) : isListing && match ? (
        <Rounds match={match} isShown={isShown} choose={opener.choose} close={backToGame} />
      ) : (
        <Game
          loop={loop}
          picture={picture}
          isShown={isShown}
          well={well}
          keymap={keymap}
          place={scores.findIndex(({ id }) => id === loop.id()) + 1}
          pace={pace}
          changePace={setPace}
          restart={() => layAndFocus(deal(menu, freshSeed()))}
          review={reviewThis}
        >
          <div class="card stack">
            <GameOptions
              rules={loop.choices.rules}
              menu={menu}
              setMenu={(menu) => {
                setMenu(menu);
                if (hasBegun && picture.phase !== "over") return;
                setLoop(deal(menu, seed || freshSeed()));
                complain();
              }}
              pace={pace}
              setPace={setPace}
            />
            <p class="small" role="status">
              {isSameGame(menu, loop.choices) ? about : say("play-mode-later")}
            </p>
            {opener.isOpening && <p role="status">{say("thinking")}</p>}
            <div class="row">
              {seed && (
                <button type="button" onClick={() => layAndFocus(deal(loop.choices, seed))}>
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
              {match && (
                <button type="button" onClick={opener.showList}>
                  {say("import-back")}
                </button>
              )}
              <input
                ref={picker}
                type="file"
                hidden
                onChange={({ currentTarget }) => {
                  const file = currentTarget.files?.[0];
                  if (file) openFile(file);
                  currentTarget.value = "";
                }}
              />
            </div>
            <p class="small">
              {say("import-invitation")} {say("import-privacy")}
            </p>
          </div>
          <KeyOptions
            uses={(key) => loop.session.uses(key)}
            isVersus={!!picture.opponent}
            keymap={keymap}
            setKeymap={(chosen) => {
              setKeymap(chosen);
              return saveKeys(chosen);
            }}
            timing={timing}
            setTiming={setTiming}
          />
          {table && (
            <HighScores
              kind={kindOf(loop.choices)?.label ?? loop.choices.mode}
              isRace={table.isRace()}
              scores={scores}
              current={loop.id()}
            />
          )}
          <RecentGames games={games} current={loop.id()} review={reviewRecent} goOn={goOn} />
        </Game>
      )}
    </section>
  );
}
