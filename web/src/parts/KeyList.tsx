import type { JSX } from "preact";

type KeyMeaning = [keys: string, meaning: string];

export function KeyList({ keys }: { keys: KeyMeaning[] }): JSX.Element {
  return (
    <ul class="keys">
      {keys.map(([key, meaning]) => (
        <li key={meaning}>
          <kbd>{key}</kbd> {meaning}
        </li>
      ))}
    </ul>
  );
}
