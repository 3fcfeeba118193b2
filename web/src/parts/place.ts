import { useState } from "preact/hooks";

/** A place among so many, which is the first again whenever the subject changes. */
export function usePlace(subject: unknown, count: number): [number, (at: number) => void] {
  const [place, setPlace] = useState({ subject, at: 0 });
  if (place.subject !== subject) setPlace({ subject, at: 0 });
  const within = (at: number): number => Math.max(0, Math.min(count - 1, at));
  return [
    place.subject === subject ? within(place.at) : 0,
    (at) => setPlace({ subject, at: within(at) }),
  ];
}
