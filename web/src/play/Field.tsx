// A game as its player sees it.

import type { ComponentChildren, JSX } from "preact";
import type { GameView, SessionView, StepView } from "../engine";
import { Board } from "../parts/Board";
import { SIDE } from "../parts/cells";
import { PieceIcon } from "../parts/PieceIcon";
import { describeStep } from "../parts/Plan";
import { capitalised, clock, number, say } from "../words";

interface WellProps {
  game: GameView;
  /** The first move of a hint. */
  hint?: StepView;
  /** A move of a plan, to be shown in place of the game. */
  preview?: StepView;
  hasIndices?: boolean;
}

export function Well({ game, hint, preview, hasIndices }: WellProps): JSX.Element {
  const frame = { width: game.width, height: game.height, above: game.above, hasIndices };
  if (preview) {
    return (
      <Board
        {...frame}
        key="preview"
        rows={preview.scene.rows}
        pieces={[{ shown: preview.scene.shown, look: "solid" }]}
        fullRows={preview.scene.fullRows}
        marks={preview.marks}
        incoming={preview.incoming}
        label={describeStep(preview)}
      />
    );
  }
  return (
    <Board
      {...frame}
      rows={game.rows}
      marks={hint?.marks}
      incoming={game.pending}
      pieces={[
        { shown: game.ghost, look: "ghost", glide: game.pieces },
        { shown: game.active, look: "solid", glide: game.pieces },
        { shown: hint?.scene.shown, look: "outline" },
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
  /** Whether to say that the game enters no high score. */
  cannotScore: boolean;
  /** A move of a plan, whose hold and next pieces are shown in place of the game's. */
  preview: StepView | undefined;
  /** The board. */
  children: ComponentChildren;
}

export function Field({ view, pace, cannotScore, preview, children }: Props): JSX.Element {
  const { game, opponent, status } = view;
  const { piecesPerSecond, attackPerMinute, finesseFaults } = game.pace;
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
    ["pps", number(piecesPerSecond, 2)],
    ["apm", attackPerMinute !== null && number(attackPerMinute, 1)],
    ["faults", finesseFaults !== null && number(finesseFaults)],
  ];
  return (
    <div class="arena">
      <div class="side">
        {game.hold !== null && (
          <div class={game.mayHold ? "hold" : "hold spent"}>
            <h2>{say("hold")}</h2>
            <PieceIcon letter={preview?.hold ?? game.hold} />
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
          {[...(preview?.next ?? game.next).slice(0, game.next.length)].map((letter, place) => (
            <PieceIcon key={place} letter={letter} />
          ))}
        </div>
        {cannotScore && <p class="no-score">{say("play-assisted-mark")}</p>}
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
