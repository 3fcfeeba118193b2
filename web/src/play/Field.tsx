// A game as its player sees it.

import type { ComponentChildren, JSX } from "preact";
import type { GameView, SessionView, Shown } from "../engine";
import { Board } from "../parts/Board";
import { SIDE } from "../parts/cells";
import { PieceIcon } from "../parts/PieceIcon";
import { capitalised, clock, number, say } from "../words";

export function Well({ game, hint }: { game: GameView; hint?: Shown }): JSX.Element {
  return (
    <Board
      width={game.width}
      height={game.height}
      rows={game.rows}
      above={game.above}
      incoming={game.pending}
      pieces={[
        { shown: game.ghost, look: "ghost", glide: game.pieces },
        { shown: game.active, look: "solid", glide: game.pieces },
        { shown: hint, look: "outline" },
      ]}
    >
      {game.vanishedRows.map((y) => (
        <rect
          key={`${game.pieces}-${y}`}
          class="flash"
          y={-(y + 1) * SIDE}
          width={game.width * SIDE}
          height={SIDE}
        />
      ))}
    </Board>
  );
}

interface Props {
  view: SessionView;
  /** The opponent's pieces a second. */
  pace: number;
  /** The board. */
  children: ComponentChildren;
}

export function Field({ view, pace, children }: Props): JSX.Element {
  const { game, opponent, status } = view;
  const figures: [string, string | false][] = [
    ["score", number(game.score)],
    ["lines", number(game.lines)],
    ["to-go", game.toGo !== null && number(game.toGo)],
    ["sent", (!!opponent || view.isImported) && number(game.attack)],
    ["surge", game.surge > 0 && number(game.surge)],
    ["level", game.level !== null && number(game.level)],
    ["time", clock(game.clock, status === "finished" ? 2 : 1)],
  ];
  const training: [string, string | false][] = [
    ["pps", number(game.piecesPerSecond, 2)],
    ["apm", game.attackPerMinute !== null && number(game.attackPerMinute, 1)],
    ["faults", game.finesseFaults !== null && number(game.finesseFaults)],
  ];
  return (
    <div class="arena">
      <div class="side">
        {game.hold !== null && (
          <div class={game.mayHold ? "hold" : "hold spent"}>
            <h2>{say("hold")}</h2>
            <PieceIcon letter={game.hold} />
          </div>
        )}
        <dl>
          {figures.map(
            ([name, value]) =>
              value && (
                <div key={name}>
                  <dt>{say(name)}</dt>
                  <dd data-figure={name}>{value}</dd>
                </div>
              ),
          )}
        </dl>
        <p class="clear" role="status">
          {capitalised(game.clear)}
          {game.pending > 0 && (
            <span class="unseen"> {say("incoming", { rows: game.pending })}</span>
          )}
        </p>
        <dl class="training">
          {training.map(
            ([name, value]) =>
              value && (
                <div key={name}>
                  <dt>
                    <abbr title={say(`${name}-about`)}>{say(name)}</abbr>
                  </dt>
                  <dd data-figure={name}>{value}</dd>
                </div>
              ),
          )}
        </dl>
      </div>
      {children}
      <div class="side">
        <div class="next">
          <h2>{say("next")}</h2>
          {[...game.next].map((letter, place) => (
            <PieceIcon key={place} letter={letter} />
          ))}
        </div>
        {opponent && (
          <div class="opponent">
            <h2>{say("opponent")}</h2>
            <Well game={opponent} />
            <p class="pace">{say("film-pace-value", { rate: pace })}</p>
          </div>
        )}
      </div>
    </div>
  );
}
