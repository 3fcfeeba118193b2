import { useEffect, useRef, useState } from "preact/hooks";
import { language } from "./words";

export interface Answer<Q, A> {
  question: Q;
  value?: A;
  problem?: string;
}

export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

/**
 * The latest answer of a worker, which may be to an earlier question. While it is busy, only the
 * newest question waits. `ask` must be the same function in every render.
 */
export function useAnswer<Q, A>(
  question: Q | undefined,
  ask: (question: Q) => Promise<A>,
): Answer<Q, A> | undefined {
  const [answer, setAnswer] = useState<Answer<Q, A>>();
  const queue = useRef(Promise.resolve());
  const spoken = language();
  // Answers are in the reader's language.
  useEffect(() => {
    let isWanted = true;
    queue.current = queue.current.then(async () => {
      if (!isWanted || question === undefined) return;
      try {
        setAnswer({ question, value: await ask(question) });
      } catch (cause) {
        setAnswer({ question, problem: messageOf(cause) });
      }
    });
    return () => {
      isWanted = false;
    };
  }, [question, ask, spoken]);
  return answer;
}

/** Whether an element has come near the screen yet, and the reference to put on it. */
export function useSeen<E extends Element>(): [boolean, { current: E | null }] {
  const [isSeen, setSeen] = useState(false);
  const element = useRef<E>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [isSeen, element];
}
