import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "./state/problem";
import { type State, state, watch } from "./state/store";
import { language } from "./words";

const NOTICEABLE_MS = 250;

export interface Answer<Q, A> {
  question: Q;
  value?: A;
  problem?: string;
}

/** A part of the page's state. The component is drawn again whenever that part changes. */
export function useStore<K extends keyof State>(part: K): State[K] {
  const [, drawWith] = useState(state()[part]);
  useLayoutEffect(() => {
    // Another component's effect may have changed it since this one was drawn.
    drawWith(state()[part]);
    return watch((all) => all[part], drawWith);
  }, [part]);
  return state()[part];
}

/**
 * The latest answer of a worker, which may be to an earlier question. While it is busy, only the
 * newest question waits. `prepare` is for a wait on the network, which holds up no later question.
 * Both functions must be the same in every render.
 */
export function useAnswer<Q, A>(
  question: Q | undefined,
  ask: (question: Q) => Promise<A>,
  prepare?: (question: Q) => Promise<void>,
): Answer<Q, A> | undefined {
  const [answer, setAnswer] = useState<Answer<Q, A>>();
  const queue = useRef(Promise.resolve());
  const spoken = language();
  // Answers are in the reader's language.
  useEffect(() => {
    if (question === undefined) return;
    let isWanted = true;
    const fail = (cause: unknown): void => {
      if (isWanted) setAnswer({ question, problem: messageOf(cause) });
    };
    const askInTurn = async (): Promise<void> => {
      if (isWanted) setAnswer({ question, value: await ask(question) });
    };
    Promise.resolve(prepare?.(question)).then(() => {
      queue.current = queue.current.then(askInTurn).catch(fail);
    }, fail);
    return () => {
      isWanted = false;
    };
  }, [question, ask, prepare, spoken]);
  return answer;
}

/** Whether a wait has lasted long enough to be seen. Showing every short one would flicker. */
export function useOverdue(isWaiting: boolean): boolean {
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    if (!isWaiting) return;
    const timer = setTimeout(() => setOverdue(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  return isWaiting && isOverdue;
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
