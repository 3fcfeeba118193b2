// The rules, the size, the pieces and the bot.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { catalogue, ruleSetOf, ruleSets } from "../catalogue";
import { type BotChoice, botsFor, checkSetup, type Setup } from "../engine";
import { messageOf } from "../hooks";
import { range } from "../parts/cells";
import { Segments, Select } from "../parts/fields";
import { PieceIcon } from "../parts/PieceIcon";
import { loadBotFile } from "../storage/botFile";
import { say } from "../words";
import { useNotes } from "./notes";
import { filledCells, withWidth } from "./rows";

interface Props {
  setup: Setup;
  change: (changed: Partial<Setup>) => void;
}

const COACH = "coach";
const FILE = "file";

const numbers = (values: number[]): [number, number][] => values.map((value) => [value, value]);

/** From 0 to the most that is usual, and then a value from a game or a link that is past it. */
const counts = (most: number, value: number): [number, number][] =>
  numbers([...new Set([...range(most + 1), value])]);

function nameOf(bot: BotChoice): string {
  if (typeof bot === "object" && "file" in bot) return FILE;
  return typeof bot === "object" && "name" in bot ? bot.name : COACH;
}

function botNamed(name: string): BotChoice {
  if (name === FILE) return { file: loadBotFile().file };
  return name === COACH ? name : { name };
}

function botsOn(setup: Setup): string[] {
  try {
    return botsFor(setup);
  } catch {
    // Such rules are refused with their reason when the change is made.
    return [];
  }
}

export function Controls({ setup, change }: Props): JSX.Element {
  const letters = catalogue().pieces.map(({ letter }) => letter);
  const bot = nameOf(setup.bot);
  const offered = ruleSets(setup.rules);
  const ruleSet = ruleSetOf(setup.rules);
  const goals = ruleSet?.goals ?? [];
  const [notes, tell] = useNotes(setup);
  /** New rules bring their usual bot, and a new size does if the old one cannot play there. */
  const reshape = (changed: Partial<Setup>): void => {
    const bots = botsOn({ ...setup, ...changed });
    const keepsBot = bots.includes(bot) && !("rules" in changed);
    const usual = botNamed(bots[0] ?? bot);
    const reshaped = { ...changed, bot: keepsBot || bot === FILE ? setup.bot : usual };
    change(reshaped);
    const cells = filledCells(setup.rows) - filledCells(changed.rows ?? setup.rows);
    if (cells > 0) tell({ ...setup, ...reshaped }, [say("note-cut-off", { cells })]);
  };

  return (
    <div class="card stack">
      <h2>{say("analyse-position")}</h2>
      <div class="rule-sets">
        <Segments
          label={say("rules")}
          value={setup.rules}
          options={offered.map(({ rules, label }) => [rules, label])}
          onChange={(rules) => reshape({ rules })}
        />
      </div>
      <Segments
        label={say("piece")}
        value={setup.queue.charAt(0)}
        options={letters.map((letter) => [letter, <PieceIcon key={letter} letter={letter} />])}
        onChange={(letter) => change({ queue: letter + setup.queue.slice(1) })}
      />
      <div class="pairs">
        <Next setup={setup} change={change} />
        <Select
          label={say("bot")}
          value={bot}
          options={[...new Set([...botsOn(setup), FILE, bot])].map((name) => [
            name,
            name === FILE ? say("bot-yours") : name,
          ])}
          onChange={(name) => change({ bot: botNamed(name) })}
        />
        <Select
          label={say("width")}
          value={setup.width}
          options={numbers(ruleSet?.widths ?? [])}
          onChange={(width) => reshape({ width, rows: withWidth(setup.rows, width) })}
        />
        <Select
          label={say("height")}
          value={setup.height}
          options={numbers(ruleSet?.heights ?? [])}
          onChange={(height) => reshape({ height })}
        />
        {notes}
        {goals.length > 0 && (
          <Select
            label={say("goal")}
            value={setup.goal}
            options={goals.map(({ name, label }) => [name, label])}
            onChange={(goal) => change({ goal, rowsToGo: null })}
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
            onChange={(rows) => change({ rowsToGo: rows || null })}
          />
        )}
        {ruleSet?.hasHold && (
          <Select
            label={say("hold")}
            value={setup.hold}
            options={["", ...letters].map((letter) => [letter, letter || say("none")])}
            onChange={(hold) => change({ hold })}
          />
        )}
        {ruleSet?.hasChains && (
          <>
            <Select
              label={say("combo")}
              value={setup.combo}
              options={numbers(range(Math.max(12, setup.combo) + 1))}
              onChange={(combo) => change({ combo })}
            />
            <label class="check">
              <input
                type="checkbox"
                checked={setup.backToBack}
                onChange={() => change({ backToBack: !setup.backToBack, chain: 0 })}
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
            onChange={(chain) => change({ chain, backToBack: setup.backToBack || chain > 0 })}
          />
        )}
        {ruleSet?.hasGarbage && (
          <Select
            label={say("incoming-rows")}
            value={setup.incoming}
            options={counts(30, setup.incoming)}
            onChange={(incoming) => change({ incoming })}
          />
        )}
      </div>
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
function Next({ setup, change }: Props): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; fault?: string; over: string }>();
  const typed = draft?.over === setup.queue ? draft : undefined;
  useLayoutEffect(() => {
    if (!typed) setDraft(undefined);
  }, [typed]);
  const type = (text: string): void => {
    const queue = setup.queue.charAt(0) + text.toUpperCase().replace(/[\s,]/g, "");
    try {
      checkSetup({ ...setup, queue });
      change({ queue });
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
