import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { downloadReplay } from "../download";
import { readGameLink, Session, writeGameLink } from "../engine";
import { slow } from "../engine/helpers";
import type { Complain } from "../parts/Complaint";
import { type Route, writeAddress } from "../route";
import type { RecentGame } from "../storage/games";
import type { Timing } from "../storage/settings";
import { say } from "../words";
import { Game } from "./Game";
import type { Recording } from "./judgements";
import { GameOptions, isSameGame, KeyOptions, type Wish } from "./Options";
import { USUAL_PACE } from "./pace";
import { RecentGames, useRecentGames } from "./RecentGames";
import { Review } from "./Review";
import { Table } from "./table";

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

const deal = (wish: Wish, seed: string): Table => new Table(new Session({ ...wish, seed }));

const linkTo = ({ choices }: Table): string => choices.seed && writeGameLink(choices);

export function Play({ route, timing, setTiming, complain }: Props): JSX.Element {
  const [table, setTable] = useState(() => new Table(new Session(readGameLink("", freshSeed()))));
  const [wish, setWish] = useState<Wish>(table.choices);
  const [pace, setPace] = useState(USUAL_PACE);
  const [picture, setPicture] = useState(() => table.picture());
  const [recording, setRecording] = useState<Recording>();
  const [isOpening, setOpening] = useState(false);
  const games = useRecentGames();
  const well = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const wantsFocus = useRef(false);
  const isShown = route.view === "play";
  const hasBegun = picture.game.pieces > 0;
  const { seed } = table.choices;
  Object.assign(table, { timing, pace });

  useLayoutEffect(() => {
    table.onChange = setPicture;
    table.onProblem = (cause) => complain("problem-bot", cause);
    setPicture(table.picture());
    // A game that stops is saved.
    const interrupt = (): void => table.interrupt();
    document.addEventListener("visibilitychange", interrupt);
    addEventListener("pagehide", interrupt);
    return () => {
      document.removeEventListener("visibilitychange", interrupt);
      removeEventListener("pagehide", interrupt);
      interrupt();
    };
  }, [table, complain]);

  useLayoutEffect(() => {
    if (wantsFocus.current) well.current?.focus();
    wantsFocus.current = false;
  });

  useLayoutEffect(() => {
    if (picture.phase === "running") complain();
  }, [picture.phase, complain]);

  useEffect(() => {
    if (isShown) well.current?.focus({ preventScroll: true });
    else table.interrupt();
  }, [isShown]);

  /** Puts a game on the board. The menu names it, and so does the address. */
  const lay = (next: Table): void => {
    setRecording(undefined);
    setTable(next);
    if (!isSameGame(wish, next.choices)) setWish(next.choices);
    complain();
  };
  const sitAt = (next: Table): void => {
    wantsFocus.current = true;
    lay(next);
  };

  useEffect(() => {
    if (!isShown || !route.query || route.query === linkTo(table)) return;
    // Back and Forward come to the addresses of earlier games, and must not end this one.
    if (route.mark !== undefined && (hasBegun || recording)) return;
    try {
      lay(new Table(new Session(readGameLink(route.query, freshSeed()))));
    } catch (cause) {
      complain("problem-link", cause);
    }
  }, [route]);

  useEffect(() => {
    if (isShown) writeAddress("play", linkTo(table));
  }, [route, table]);

  const review = async (source: string | File, isWon = false): Promise<void> => {
    table.interrupt();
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
    if (recording) table.interrupt();
  }, [recording, table]);

  const reviewThis = (): Promise<void> => review(table.replay(), picture.game.status === "won");
  const reviewRecent = (game: RecentGame): Promise<void> =>
    review(game.replay, game.status === "won");
  const goOn = (game: RecentGame): void => {
    try {
      sitAt(new Table(Session.reopen(game.replay), game.id));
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
          playOn={(moves) => sitAt(new Table(Session.resume(recording.file, moves)))}
        />
      ) : (
        <Game
          table={table}
          picture={picture}
          isShown={isShown}
          well={well}
          pace={pace}
          changePace={setPace}
          restart={() => sitAt(deal(wish, freshSeed()))}
          review={reviewThis}
        >
          <div class="card stack">
            <GameOptions
              wish={wish}
              setWish={(wish) => {
                setWish(wish);
                if (hasBegun && picture.phase !== "over") return;
                setTable(deal(wish, seed || freshSeed()));
                complain();
              }}
              pace={pace}
              setPace={setPace}
            />
            <p class="small" role="status">
              {isSameGame(wish, table.choices) ? about : say("play-mode-later")}
            </p>
            {isOpening && <p role="status">{say("thinking")}</p>}
            <div class="row">
              {seed && (
                <button type="button" onClick={() => sitAt(deal(table.choices, seed))}>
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
                    onClick={() => downloadReplay(lastGame?.replay ?? table.replay())}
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
            isModern={picture.game.modern}
            isVersus={!!picture.opponent}
            timing={timing}
            setTiming={setTiming}
          />
          <RecentGames games={games} current={table.id()} review={reviewRecent} goOn={goOn} />
        </Game>
      )}
    </section>
  );
}
