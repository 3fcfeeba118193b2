import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalogue } from "../catalogue";
import { downloadReplay } from "../download";
import { readGameLink, Session, type Timing, writeGameLink } from "../engine";
import type { Complain } from "../parts/Complaint";
import { type Route, writeAddress } from "../route";
import type { RecentGame } from "../storage/games";
import { say } from "../words";
import { slow } from "../workers/clients";
import { Game } from "./Game";
import type { Recording } from "./judgements";
import { GameLoop } from "./loop";
import { GameOptions, isSameGame, KeyOptions, type MenuChoices } from "./Options";
import { RecentGames, useRecentGames } from "./RecentGames";
import { Review } from "./Review";

/** The most bytes in a replay, as in the terminal. */
const FILE_LIMIT = 16 << 20;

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
  const [picture, setPicture] = useState(() => loop.picture());
  const [recording, setRecording] = useState<Recording>();
  const [isOpening, setOpening] = useState(false);
  const games = useRecentGames();
  const well = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const wantsFocus = useRef(false);
  const isShown = route.view === "play";
  const hasBegun = picture.game.pieces > 0;
  const { seed } = loop.choices;
  loop.configure(timing, pace);

  useLayoutEffect(() => {
    loop.onChange = setPicture;
    loop.onProblem = (cause) => complain("problem-bot", cause);
    setPicture(loop.picture());
    // A game that stops is saved.
    const interrupt = (): void => loop.interrupt();
    document.addEventListener("visibilitychange", interrupt);
    addEventListener("pagehide", interrupt);
    return () => {
      document.removeEventListener("visibilitychange", interrupt);
      removeEventListener("pagehide", interrupt);
      // A late word from this game must not be drawn over the next.
      loop.onChange = () => {};
      interrupt();
    };
  }, [loop, complain]);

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
    setRecording(undefined);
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
    if (route.mark !== undefined && (hasBegun || recording)) return;
    try {
      lay(new GameLoop(new Session(readGameLink(route.query, freshSeed()))));
    } catch (cause) {
      complain("problem-link", cause);
    }
  }, [route]);

  useEffect(() => {
    if (isShown) writeAddress("play", linkTo(loop));
  }, [route, loop]);

  const review = async (source: string | File, isWon = false): Promise<void> => {
    loop.interrupt();
    setOpening(true);
    try {
      if (source instanceof File && source.size > FILE_LIMIT) throw say("problem-file-size");
      const file = new Uint8Array(await new Blob([source]).arrayBuffer());
      setRecording({ file, moves: await slow.ask("openReview", file), isWon });
      complain();
    } catch (cause) {
      complain("problem-file", cause);
    }
    setOpening(false);
  };
  // The player may have gone on while a long replay was opened.
  useLayoutEffect(() => {
    if (recording) loop.interrupt();
  }, [recording, loop]);

  const reviewThis = (): Promise<void> => review(loop.session.replay(), picture.status === "won");
  const reviewRecent = (game: RecentGame): Promise<void> =>
    review(game.replay, game.status === "won");
  const goOn = (game: RecentGame): void => {
    try {
      layAndFocus(new GameLoop(Session.resume(game.replay), game.id));
    } catch (cause) {
      complain("problem-file", cause);
    }
  };
  const lastGame = hasBegun ? undefined : games[0];
  const about = seed ? say("play-seed", { seed }) : say("play-no-link");

  return (
    <section>
      <h1 class="unseen">{say("play-title")}</h1>
      {recording ? (
        <Review
          recording={recording}
          isShown={isShown}
          close={() => {
            wantsFocus.current = true;
            setRecording(undefined);
          }}
          playOn={(moves) => layAndFocus(new GameLoop(Session.playOn(recording.file, moves)))}
        />
      ) : (
        <Game
          loop={loop}
          picture={picture}
          isShown={isShown}
          well={well}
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
            {isOpening && <p role="status">{say("thinking")}</p>}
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
              <input
                ref={picker}
                type="file"
                hidden
                onChange={({ currentTarget }) => {
                  const file = currentTarget.files?.[0];
                  if (file) review(file);
                  currentTarget.value = "";
                }}
              />
            </div>
          </div>
          <KeyOptions
            uses={(key) => loop.session.uses(key)}
            isVersus={!!picture.opponent}
            timing={timing}
            setTiming={setTiming}
          />
          <RecentGames games={games} current={loop.id()} review={reviewRecent} goOn={goOn} />
        </Game>
      )}
    </section>
  );
}
