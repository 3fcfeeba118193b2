import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Complain } from "../App";
import { download } from "../download";
import { readGameLink, Session, writeGameLink } from "../engine";
import { slow } from "../engine/helpers";
import type { Route } from "../route";
import { loadLastGame, type Timing } from "../storage";
import { say } from "../words";
import { Game } from "./Game";
import { GameOptions, KeyOptions, type Wish } from "./Options";
import { type Recording, Review } from "./Review";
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

function deal(wish: Wish, seed: string): { table: Table; wish?: Wish; seed?: string } {
  return { table: new Table(new Session({ ...wish, seed })), wish, seed };
}

export function Play({ route, timing, setTiming, complain }: Props): JSX.Element {
  const [wish, setWish] = useState<Wish>(() => readGameLink("", freshSeed()));
  const [pace, setPace] = useState(0.5);
  const [{ table, seed, wish: dealt }, setGame] = useState(() => deal(wish, freshSeed()));
  const [picture, setPicture] = useState(() => table.picture());
  const [recording, setRecording] = useState<Recording>();
  const well = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const followed = useRef("");
  const [isOpening, setOpening] = useState(false);
  const wantsFocus = useRef(false);
  Object.assign(table, { timing, pace });

  useLayoutEffect(() => {
    table.onChange = setPicture;
    table.onProblem = (cause) => complain("problem-bot", cause);
    setPicture(table.picture());
    const pause = (): void => table.pause();
    document.addEventListener("visibilitychange", pause);
    return () => {
      document.removeEventListener("visibilitychange", pause);
      pause();
    };
  }, [table, complain]);

  useLayoutEffect(() => {
    if (wantsFocus.current) well.current?.focus();
    wantsFocus.current = false;
  });

  useEffect(() => {
    if (route.view !== "play") table.pause();
  }, [route, table]);

  useEffect(() => {
    if (route.view === "play") well.current?.focus({ preventScroll: true });
  }, [route.view]);

  useEffect(() => {
    // Coming back to a link that has been followed must not end its game.
    if (route.view !== "play" || !route.query || route.query === followed.current) return;
    try {
      const linked = readGameLink(route.query, freshSeed());
      followed.current = route.query;
      setGame(deal(linked, linked.seed));
      setWish(linked);
      setRecording(undefined);
    } catch (cause) {
      complain("problem-link", cause);
    }
  }, [route, complain]);

  // The address is the game's own link.
  useEffect(() => {
    if (route.view !== "play" || !location.hash.startsWith("#play") || !dealt || !seed) return;
    followed.current = writeGameLink({ ...dealt, seed });
    history.replaceState(null, "", `#play?${followed.current}`);
  }, [route, dealt, seed]);

  const sitAt = (game: ReturnType<typeof deal>): void => {
    wantsFocus.current = true;
    setRecording(undefined);
    setGame(game);
  };
  const review = async (source: string | File): Promise<void> => {
    table.pause();
    setOpening(true);
    try {
      if (source instanceof File && source.size > FILE_LIMIT) throw say("problem-file-size");
      const file = new Uint8Array(await new Blob([source]).arrayBuffer());
      setRecording({ file, moves: await slow.ask("openReview", file) });
      complain();
    } catch (cause) {
      complain("problem-file", cause);
    }
    // The player may have gone on while a model was fetched.
    table.pause();
    setOpening(false);
  };
  const isUnderWay = picture.game.pieces > 0 && picture.phase !== "over";
  const stored = useMemo(loadLastGame, [table]);
  const lastGame = (): string => (picture.game.pieces === 0 && stored) || table.replay();

  return (
    <section>
      <h1 class="unseen">{say("play-title")}</h1>
      {recording ? (
        <Review
          recording={recording}
          complain={complain}
          close={() => sitAt({ table, seed, wish: dealt })}
          playOn={(moves) => sitAt({ table: new Table(Session.resume(recording.file, moves)) })}
        />
      ) : (
        <Game
          table={table}
          picture={picture}
          well={well}
          restart={() => sitAt(deal(wish, freshSeed()))}
          review={() => review(table.replay())}
        >
          <div class="card stack">
            <GameOptions
              wish={wish}
              setWish={(wish) => {
                setWish(wish);
                if (!isUnderWay) setGame(deal(wish, seed ?? freshSeed()));
              }}
              pace={pace}
              setPace={setPace}
            />
            <p class="small" role="status">
              {isUnderWay && dealt && dealt !== wish
                ? say("play-mode-later")
                : seed && say("play-seed", { seed })}
            </p>
            {isOpening && <p role="status">{say("thinking")}</p>}
            <div class="row">
              {dealt && seed && (
                <button type="button" onClick={() => sitAt(deal(dealt, seed))}>
                  {say("play-retry")}
                </button>
              )}
              {(picture.game.pieces > 0 || stored) && (
                <>
                  <button type="button" onClick={() => review(lastGame())}>
                    {say(picture.game.pieces > 0 ? "play-review" : "play-last")}
                  </button>
                  <button
                    type="button"
                    onClick={() => download("balok-replay.json", "application/json", lastGame())}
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
          <KeyOptions isModern={picture.game.modern} timing={timing} setTiming={setTiming} />
        </Game>
      )}
    </section>
  );
}
