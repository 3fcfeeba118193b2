// The coach's view of each move of a replay. They come one by one, so the first is read at once.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Judged, type ListedGame, type Overview, ReviewCursor } from "../engine";
import { messageOf } from "../hooks";
import { language } from "../words";
import { slow } from "../workers/clients";

/** A replay that the worker has opened. */
export interface Recording extends Overview {
  /** No other has the same. */
  id: number;
  file: Uint8Array<ArrayBuffer>;
  /** A win in versus, which the file cannot tell. */
  isWon: boolean;
  /** Whose game it is, if it comes from TETR.IO. */
  imported?: ListedGame;
}

interface Judgements {
  judged: Judged[];
  /** It has the grades of all that are judged. */
  cursor: ReviewCursor;
  /** Why no more will come, unless tried again. */
  problem: string | undefined;
  tryAgain: () => void;
}

export function useJudgements(recording: Recording): Judgements {
  const [judged, setJudged] = useState<Judged[]>([]);
  const [problem, setProblem] = useState<string>();
  const [attempts, setAttempts] = useState(0);
  const cursor = useMemo(() => new ReviewCursor(recording.moves), [recording]);
  // They are in the reader's language.
  const spoken = language();
  useEffect(() => {
    let isWanted = true;
    const judgeAll = async (): Promise<void> => {
      const found: Judged[] = [];
      let shown = 0;
      while (isWanted && found.length < recording.moves) {
        const next = await slow.ask("judge", found.length);
        if (!next || !isWanted) return;
        found.push(next);
        if (found.length === recording.moves || performance.now() > shown + 100) {
          shown = performance.now();
          for (const { mark } of found.slice(cursor.graded())) cursor.add(mark);
          setJudged([...found]);
        }
      }
    };
    setJudged([]);
    setProblem(undefined);
    judgeAll().catch((cause) => isWanted && setProblem(messageOf(cause)));
    return () => {
      isWanted = false;
    };
  }, [recording, spoken, attempts]);
  return { judged, cursor, problem, tryAgain: () => setAttempts(attempts + 1) };
}
