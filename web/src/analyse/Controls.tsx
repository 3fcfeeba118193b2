// The rules, the size, the pieces and the bot.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { catalogue, ruleSetOf, ruleSets } from "../catalogue";
import { type Analysis, checkSetup, type Setup } from "../engine";
import { range } from "../parts/cells";
import { Segments, Select } from "../parts/fields";
import { PieceIcon } from "../parts/PieceIcon";
import {
  botsOn,
  changeRules,
  changeSetup,
  changeWidth,
  chooseBot,
  type Position,
} from "../state/analysis";
import { messageOf } from "../state/problem";
import { capitalised, say } from "../words";
import { Notes } from "./Notes";

interface Props {
  position: Position;
  /** The latest one, which says what the bot makes of the rules and the size. */
  analysis: Analysis | undefined;
}

const numbers = (values: number[]): [number, number][] => values.map((value) => [value, value]);

/** From 0 to the most that is usual, and then a value from a game or a link that is past it. */
const counts = (most: number, value: number): [number, number][] =>
  numbers([...new Set([...range(most + 1), value])]);

/** The entries of the menu of bots that are no bot's name. */
const [COACH, LAB, LINKED] = ["coach", "file", "linked"];

function entryOf({ setup: { bot }, usesLabBot }: Position): string {
  if (usesLabBot) return LAB;
  if (typeof bot === "string") return COACH;
  return "name" in bot ? bot.name : LINKED;
}

function labelOf(entry: string): string {
  if (entry === LAB) return say("bot-yours");
  return entry === LINKED ? say("bot-linked") : entry;
}

export function Controls({ position, analysis }: Props): JSX.Element {
  const { setup } = position;
  const letters = catalogue().pieces.map(({ letter }) => letter);
  const bot = entryOf(position);
  const offered = ruleSets(setup.rules);
  const ruleSet = ruleSetOf(setup.rules);
  const goals = ruleSet?.goals ?? [];
  const ignoresGoal = analysis?.playsForAGoal === false;

  return (
    <div class="card stack">
      <h2>{say("analyse-position")}</h2>
      <div class="rule-sets">
        <Segments
          label={say("rules")}
          value={setup.rules}
          options={offered.map(({ rules, label }) => [rules, label])}
          onChange={changeRules}
        />
      </div>
      <Segments
        label={say("piece")}
        value={setup.queue.charAt(0)}
        options={letters.map((letter) => [letter, <PieceIcon key={letter} letter={letter} />])}
        onChange={(letter) => changeSetup({ queue: letter + setup.queue.slice(1) })}
      />
      <div class="pairs">
        <Next setup={setup} />
        <Select
          label={say("bot")}
          value={bot}
          options={[...new Set([...botsOn(setup), LAB, bot])].map((it) => [it, labelOf(it)])}
          onChange={(name) => name !== bot && chooseBot(name === LAB ? "lab" : { name })}
        />
        <Select
          label={say("width")}
          value={setup.width}
          options={numbers(ruleSet?.widths ?? [])}
          onChange={changeWidth}
        />
        <Select
          label={say("height")}
          value={setup.height}
          options={numbers(ruleSet?.heights ?? [])}
          onChange={(height) => changeSetup({ height })}
        />
        <Notes beside="controls" />
        <p class={analysis?.standIn ? "stand-in" : "unseen"} role="status">
          {analysis?.standIn && `${capitalised(analysis.standIn)}.`}
        </p>
        {goals.length > 0 && (
          <Select
            label={say("goal")}
            value={setup.goal}
            options={goals.map(({ name, label }) => [name, label])}
            isIdle={ignoresGoal}
            onChange={(goal) => changeSetup({ goal })}
          />
        )}
        {goals.find(({ name }) => name === setup.goal)?.countsRows && (
          <Select
            label={say("rows-to-go")}
            value={setup.rowsToGo ?? 0}
            options={counts(40, setup.rowsToGo ?? 0).map(([rows]) => [
              rows,
              rows || say("rows-to-go-all"),
            ])}
            isIdle={ignoresGoal}
            onChange={(rows) => changeSetup({ rowsToGo: rows || null })}
          />
        )}
        {ruleSet?.hasHold && (
          <Select
            label={say("hold")}
            value={setup.hold}
            options={["", ...letters].map((letter) => [letter, letter || say("none")])}
            onChange={(hold) => changeSetup({ hold })}
          />
        )}
        {ruleSet?.hasChains && (
          <>
            <Select
              label={say("combo")}
              value={setup.combo}
              options={numbers(range(Math.max(12, setup.combo) + 1))}
              onChange={(combo) => changeSetup({ combo })}
            />
            <label class="check">
              <input
                type="checkbox"
                checked={setup.backToBack}
                onChange={() => changeSetup({ backToBack: !setup.backToBack, chain: 0 })}
              />
              {say("back-to-back")}
            </label>
          </>
        )}
        {ruleSet?.countsRuns && (
          <Select
            label={say("chain")}
            value={setup.chain}
            options={counts(40, setup.chain)}
            onChange={(chain) => changeSetup({ chain, backToBack: setup.backToBack || chain > 0 })}
          />
        )}
        {ruleSet?.hasGarbage && (
          <Select
            label={say("incoming-rows")}
            value={setup.incoming}
            options={counts(30, setup.incoming)}
            onChange={(incoming) => changeSetup({ incoming })}
          />
        )}
      </div>
      {goals.length > 0 && ignoresGoal && <p class="small">{say("goal-unused")}</p>}
      {ruleSet?.countsRuns && setup.garbageRows.length > 0 && (
        <p class="small">{say("garbage-rows", { rows: setup.garbageRows.length })}</p>
      )}
    </div>
  );
}

/**
 * The next pieces. What is typed stays as it is typed, since to rewrite it would send the caret to
 * the end. If it is wrong, it stays with its fault until it is right.
 */
function Next({ setup }: { setup: Setup }): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; fault?: string; over: string }>();
  const typed = draft?.over === setup.queue ? draft : undefined;
  useLayoutEffect(() => {
    if (!typed) setDraft(undefined);
  }, [typed]);
  const type = (text: string): void => {
    const queue = setup.queue.charAt(0) + text.toUpperCase().replace(/[\s,]/g, "");
    try {
      checkSetup({ ...setup, queue });
      changeSetup({ queue });
      setDraft({ text, over: queue });
    } catch (cause) {
      setDraft({ text, fault: messageOf(cause), over: setup.queue });
    }
  };
  return (
    <div class="field">
      <label for="next-pieces">{say("next")}</label>
      <input
        id="next-pieces"
        type="text"
        placeholder="SZI"
        autocomplete="off"
        spellcheck={false}
        value={typed?.text ?? setup.queue.slice(1)}
        aria-invalid={!!typed?.fault}
        onBlur={() => typed?.fault || setDraft(undefined)}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {typed?.fault && (
        <small class="fault" role="alert">
          {typed.fault}
        </small>
      )}
    </div>
  );
}
