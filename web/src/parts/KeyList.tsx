import type { JSX } from "preact";

export type KeyMeaning = [keys: string, meaning: string];

export function KeyList({ keys }: { keys: KeyMeaning[] }): JSX.Element {
  return (
    <ul class="keys">
      {keys.map(([key, meaning]) => (
        <li key={key}>
          <kbd>{key}</kbd> {meaning}
        </li>
      ))}
    </ul>
  );
}
