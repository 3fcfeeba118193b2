// The games that the page has kept, to review, download or go on with.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { kindOf } from "../catalogue";
import { downloadReplay } from "../download";
import { type RecentGame, recentGames, watchGames } from "../storage/games";
import { language, number, say } from "../words";

export function useRecentGames(): RecentGame[] {
  const [games, setGames] = useState(recentGames);
  useLayoutEffect(() => watchGames(() => setGames(recentGames())), []);
  return games;
}

interface Props {
  games: RecentGame[];
  /** The id of the game on the board. */
  current: string;
  review: (game: RecentGame) => void;
  goOn: (game: RecentGame) => void;
}

function figuresOf({ score, pieces, savedAt }: RecentGame): string {
  const figures = say("recent-figures", { score: number(score), pieces: number(pieces) });
  if (savedAt === 0) return figures;
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return `${figures} · ${new Date(savedAt).toLocaleString(language(), style)}`;
}

export function RecentGames({ games, current, review, goOn }: Props): JSX.Element {
  const row = (game: RecentGame): JSX.Element => {
    const name = game.isImported ? say("import-recent") : (kindOf(game)?.label ?? game.mode);
    const figures = figuresOf(game);
    const isUnfinished = game.status === "playing";
    const isInPlay = isUnfinished && game.id === current;
    const button = (message: string, act: () => void): JSX.Element => (
      <button
        type="button"
        aria-label={say("recent-action", { action: say(message), game: `${name}. ${figures}` })}
        onClick={act}
      >
        {say(message)}
      </button>
    );
    return (
      <li key={game.id}>
        <p>
          <b>{name}</b> · {say(isInPlay ? "recent-current" : `status-${game.status}`)}
        </p>
        <p class="small">{figures}</p>
        {!game.isStored && <p class="small fault">{say("recent-unstored")}</p>}
        <div class="row">
          {button("play-review", () => review(game))}
          {button("recent-download", () => downloadReplay(game.replay))}
          {isUnfinished && !isInPlay && button("play-resume", () => goOn(game))}
        </div>
      </li>
    );
  };
  return (
    <div class="card recent" hidden={games.length === 0}>
      <h2>{say("recent-title")}</h2>
      <ul>{games.map(row)}</ul>
    </div>
  );
}
