// Opens replays: one of Balok's for review, and a TETR.IO match as a list to choose from.

import { useEffect, useRef, useState } from "preact/hooks";
import { type ListedGame, type Overview, replayLimit } from "../engine";
import type { Complain } from "../parts/Complaint";
import { language, say } from "../words";
import { quick, slow } from "../workers/clients";
import type { Recording } from "./judgements";

export interface Match {
  name: string;
  file: Uint8Array;
  games: ListedGame[];
  /** The index of the game that was reviewed last. */
  chosen: number;
}

/** Whatever fails is complained of, and changes nothing. */
export interface Opener {
  recording: Recording | undefined;
  /** It stays at hand while one of its games is reviewed or played on. */
  match: Match | undefined;
  /** Whether the match's list stands in place of the game. A review stands over both. */
  isListing: boolean;
  isOpening: boolean;
  /** Gives whether it has opened. */
  openFile: (file: File) => Promise<boolean>;
  review: (replay: string, isWon: boolean) => void;
  choose: (index: number) => void;
  showList: () => void;
  showGame: () => void;
}

const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

export function useOpener(complain: Complain): Opener {
  const [recording, setRecording] = useState<Recording>();
  const [match, setMatch] = useState<Match>();
  const [isListing, setListing] = useState(false);
  const [waiting, setWaiting] = useState(0);
  const opened = useRef(0);

  const attempt = async (open: () => Promise<void>): Promise<boolean> => {
    setWaiting((count) => count + 1);
    try {
      await open();
      complain();
      return true;
    } catch (cause) {
      complain("problem-file", cause);
      return false;
    } finally {
      setWaiting((count) => count - 1);
    }
  };
  const record = async (
    about: Omit<Recording, "id" | keyof Overview>,
    isListed = false,
  ): Promise<void> => {
    const overview = await slow.ask("openReview", about.file);
    setRecording({ ...about, ...overview, id: opened.current++ });
    setListing(isListed);
  };
  const recordGame = (game: ListedGame, isListed: boolean): Promise<void> =>
    record({ file: bytesOf(game.replay), isWon: false, imported: game }, isListed);
  const show = (isListed: boolean): void => {
    setRecording(undefined);
    setListing(isListed);
  };

  const read = async (source: File): Promise<void> => {
    if (source.size > replayLimit()) throw say("problem-file-size", { limit: replayLimit() >> 20 });
    const file = new Uint8Array(await source.arrayBuffer());
    const games = await quick.ask("listGames", file, source.name);
    const [first] = games;
    if (!first) return record({ file, isWon: false });
    if (games.length === 1 && !first.fault) {
      await recordGame(first, false);
      setMatch(undefined);
    } else {
      setMatch({ name: source.name, file, games, chosen: 0 });
      show(true);
    }
  };

  // The games' faults are in the reader's language.
  const spoken = language();
  useEffect(() => {
    if (!match?.games.some(({ fault }) => fault)) return;
    quick.ask("listGames", match.file, match.name).then(
      (games) => setMatch((now) => (now?.file === match.file ? { ...now, games } : now)),
      (cause) => complain("problem-file", cause),
    );
  }, [spoken]);

  return {
    recording,
    match,
    isListing,
    isOpening: waiting > 0,
    openFile: (file) => attempt(() => read(file)),
    review: (replay, isWon) => attempt(() => record({ file: bytesOf(replay), isWon })),
    choose: (chosen) => {
      const game = match?.games[chosen];
      if (!game) return;
      setMatch({ ...match, chosen });
      attempt(() => recordGame(game, true));
    },
    showList: () => show(true),
    showGame: () => show(false),
  };
}
