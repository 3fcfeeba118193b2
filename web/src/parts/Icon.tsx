import type { JSX } from "preact";

const PATHS = {
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  drop: "M12 4v11m-6-6l6 6 6-6M5 20h14",
  turn: "M19 12a7 7 0 1 1-2.5-5.4M18 3v4.5h-4.5",
  turnBack: "M5 12a7 7 0 1 0 2.5-5.4M6 3v4.5h4.5",
  halfTurn: "M5 19v-8a6 6 0 0 1 12 0v8m-4-4l4 4 4-4",
  hold: "M4 8h15m-4-4l4 4-4 4M20 16H5m4-4l-4 4 4 4",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  close: "M6 6l12 12M18 6L6 18",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
  class?: string;
  pressed?: boolean;
  /** It keeps the focus, which a disabled button would lose. */
  isIdle?: boolean;
}

export function IconButton({ icon, label, onClick, pressed, isIdle, ...rest }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`square ${rest.class ?? ""}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
