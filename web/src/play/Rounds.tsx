// The games of a TETR.IO match, to choose one for review.

import { Fragment, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ListedGame } from "../engine";
import { useKeyboard } from "../parts/keyboard";
import { type Match, reportOnMatch } from "../state/replays";
import { capitalised, clock, number, say } from "../words";

interface Props {
  match: Match;
  isShown: boolean;
  choose: (index: number) => void;
  close: () => void;
}

const HEADINGS = ["import-player", "time", "import-pieces", "lines", "import-attack"];

export function Rounds({ match, isShown, choose, close }: Props): JSX.Element {
  const { name, file, games, chosen } = match;
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    list.current?.querySelector<HTMLElement>(`[data-game="${chosen}"]`)?.focus();
  }, [file, isShown]);
  useKeyboard(isShown, ({ key, repeat }) => {
    const leaves = ["q", "escape"].includes(key.toLowerCase());
    // The key that left a review may still be held.
    if (leaves && !repeat) close();
    return leaves;
  });

  const row = (game: ListedGame, index: number): JSX.Element => {
    const { round, player, fault } = game;
    const label = { action: say("play-review"), game: say("import-game", { round, player }) };
    return (
      <Fragment key={index}>
        <tr>
          <th scope="row">
            <button
              type="button"
              data-game={index}
              aria-label={say("recent-action", label)}
              aria-disabled={!!fault}
              aria-describedby={fault ? `fault-${index}` : undefined}
              onClick={fault ? undefined : () => choose(index)}
            >
              <bdi>{player}</bdi>
            </button>
            {game.hasWon && <span class="won">{say("import-won")}</span>}
          </th>
          <td>{clock(game.time, 0)}</td>
          <td>{number(game.pieces)}</td>
          <td>{number(game.lines)}</td>
          <td>{number(game.attack)}</td>
        </tr>
        {fault && (
          <tr>
            <td colSpan={HEADINGS.length} id={`fault-${index}`} class="fault">
              {capitalised(fault)}
            </td>
          </tr>
        )}
      </Fragment>
    );
  };

  return (
    <div ref={list} class="card stack rounds">
      <div class="row">
        <div>
          <h2>{say("import-title")}</h2>
          <p class="small">{name}</p>
        </div>
        <button type="button" onClick={close}>
          {say("review-close")}
        </button>
      </div>
      <div>
        <button type="button" class="primary" onClick={() => reportOnMatch(match)}>
          {say("report-title")}
        </button>
      </div>
      <p class="small">{say("import-privacy")}</p>
      <table>
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {say(heading)}
              </th>
            ))}
          </tr>
        </thead>
        {[...new Set(games.map(({ round }) => round))].map((round) => (
          <tbody key={round}>
            <tr>
              <th scope="rowgroup" colSpan={HEADINGS.length}>
                {say("import-round", { round })}
              </th>
            </tr>
            {games.map((game, index) => game.round === round && row(game, index))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
