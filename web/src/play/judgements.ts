// The coach's view of each move of a replay. They come one by one, so the first is read at once.

import { useEffect, useMemo, useState } from "preact/hooks";
import { type Judged, ReviewCursor } from "../engine";
import { messageOf } from "../state/problem";
import type { Recording } from "../state/replays";
import { language } from "../words";
import { slow } from "../workers/clients";

interface Judgements {
  judged: Judged[];
  /** That of the move in view, once it has come. */
  current: Judged | undefined;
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
  const cursor = useMemo(() => {
    const cursor = new ReviewCursor(recording.moves);
    cursor.goTo(recording.start ?? 0);
    return cursor;
  }, [recording]);
  const [early, setEarly] = useState<Judged[]>([]);
  // They are in the reader's language.
  const spoken = language();
  useEffect(() => {
    let isWanted = true;
    const judgeAll = async (): Promise<void> => {
      const found: Judged[] = [];
      let shown = 0;
      const ahead: Judged[] = [];
      while (isWanted && found.length < recording.moves) {
        // The move in view does not wait for those before it.
        const inView = cursor.current();
        if (inView > found.length && !ahead[inView]) {
          const judgement = await slow.ask("judge", inView);
          if (!judgement || !isWanted) return;
          ahead[inView] = judgement;
          setEarly([...ahead]);
        }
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
    setEarly([]);
    setProblem(undefined);
    judgeAll().catch((cause) => isWanted && setProblem(messageOf(cause)));
    return () => {
      isWanted = false;
    };
  }, [recording, spoken, attempts]);
  const at = cursor.current();
  const current = judged[at] ?? early[at];
  return { judged, current, cursor, problem, tryAgain: () => setAttempts(attempts + 1) };
}
