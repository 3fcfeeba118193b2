// The position being analysed, with its history and the notes on its last change.

import { filledCells, withRows, withWidth } from "../analyse/rows";
import {
  type BotChoice,
  botsFor,
  checkSetup,
  openLink,
  paste,
  readLink,
  type Setup,
  writeWholeLink,
} from "../engine";
import { classic, isSound } from "../learn/setups";
import { goTo, type Route } from "../route";
import { loadPosition, savePosition } from "../storage/position";
import { say } from "../words";
import { type Bench, writtenBot } from "./bench";
import { changed, type History, inserted, redone, undone } from "./history";
import { complain, dismissProblem } from "./problem";
import { state, update } from "./store";

const OPENING = "size=10x20&board=203-327-3bf-3df&queue=T";

export interface Position {
  setup: Setup;
  /** The lab's bot then ranks in place of the setup's. It is never copied, so it is never old. */
  usesLabBot: boolean;
}

/** What a change did beyond what was asked. It is told beside the control that made the change. */
export interface Notes {
  beside: "link" | "controls" | "paste";
  texts: string[];
}

export interface AnalysisState {
  history: History<Position>;
  notes?: Notes;
  /**
   * Each link that is followed begins a piece of work, and every address written for it gets its
   * mark. Such an address is only an older state, so Back and Forward must not put it on the board.
   */
  mark: string;
}

const freshMark = (): string => Math.random().toString(36).slice(2);

export function withItsBot({ setup, usesLabBot }: Position, bench: Bench): Setup {
  return usesLabBot ? { ...setup, bot: writtenBot(bench) } : setup;
}

/** A link that has the very text of the lab's file is to that bot, and follows its edits. */
function positionOf(setup: Setup, bench: Bench): Position {
  const usesLabBot = JSON.stringify(setup.bot) === JSON.stringify(writtenBot(bench));
  return usesLabBot ? withLabBot(setup) : { setup, usesLabBot };
}

/** The setup's own bot has to suit every board, since changes to the setup are checked with it. */
const withLabBot = (setup: Setup): Position => ({
  setup: { ...setup, bot: "coach" },
  usesLabBot: true,
});

/** A bad address is reported when it is followed, and a damaged stored link is passed over. */
function readIfSound(link: string | undefined): Setup | undefined {
  try {
    return link ? readLink(link) : undefined;
  } catch {
    return undefined;
  }
}

export function firstAnalysis(route: Route, bench: Bench): AnalysisState {
  const stored = loadPosition();
  const kept = readIfSound(stored?.link);
  const linked = readIfSound(route.view === "analyse" ? route.query : undefined);
  const present =
    kept && stored?.usesLabBot
      ? withLabBot(kept)
      : positionOf(kept ?? linked ?? readLink(OPENING), bench);
  return { history: { past: [], present, future: [] }, mark: stored?.mark ?? freshMark() };
}

export function saveAnalysis({ history: { present }, mark }: AnalysisState): void {
  savePosition({ link: writeWholeLink(present.setup), usesLabBot: present.usesLabBot, mark });
}

const history = (): History<Position> => state().analysis.history;

/** Notes and complaints were about the position before, so they go. */
function show(next: History<Position>, notes?: Notes, mark = state().analysis.mark): void {
  update({ analysis: { history: next, notes, mark } });
  dismissProblem();
}

function showSetup(setup: Setup, notes?: Notes, amends = false): void {
  show(changed(history(), { ...history().present, setup }, amends), notes);
}

export const undo = (): void => show(undone(history()));
export const redo = (): void => show(redone(history()));

export function dropNotes(): void {
  update({ analysis: { ...state().analysis, notes: undefined } });
}

export function followPositionLink({ query, mark }: Route): void {
  if (!query || mark === state().analysis.mark) return;
  const { setup, notes } = openLink(query);
  const next = inserted(history(), positionOf(setup, state().bench));
  show(next, { beside: "link", texts: notes }, mark ?? freshMark());
}

export function paint(rows: string[], amends: boolean): void {
  showSetup(withRows(history().present.setup, rows), undefined, amends);
}

export function changeSetup(parts: Partial<Setup>, notes: string[] = []): void {
  const { setup } = history().present;
  // What is left in a game's bag says nothing of other pieces.
  const next = { ...setup, ...parts, bag: parts.queue === undefined ? setup.bag : "" };
  try {
    checkSetup(next);
    showSetup(next, { beside: "controls", texts: notes });
  } catch (cause) {
    complain("problem-change", cause);
  }
}

/** The bot stays. Where it cannot play, the analysis says what stands in for it. */
export function changeWidth(width: number): void {
  const before = history().present.setup.rows;
  const rows = withWidth(before, width);
  const cells = filledCells(before) - filledCells(rows);
  changeSetup({ width, rows }, cells > 0 ? [say("note-cut-off", { cells })] : []);
}

export function botsOn(setup: Setup): string[] {
  try {
    return botsFor(setup);
  } catch {
    // Such rules are refused with their reason when the change is made.
    return [];
  }
}

/** New rules bring their usual bot, unless the reader has one of their own. */
export function changeRules(rules: string): void {
  const { setup, usesLabBot } = history().present;
  const [name] = botsOn({ ...setup, rules });
  const { bot } = setup;
  const isOwn = usesLabBot || (typeof bot === "object" && "file" in bot);
  const isUsual = typeof bot === "object" && "name" in bot && bot.name === name;
  if (name === undefined || isOwn || isUsual) changeSetup({ rules });
  else changeSetup({ rules, bot: { name } }, [say("note-usual-bot", { bot: name })]);
}

export function chooseBot(bot: BotChoice | "lab"): void {
  const { setup } = history().present;
  const next = bot === "lab" ? withLabBot(setup) : { setup: { ...setup, bot }, usesLabBot: false };
  show(changed(history(), next));
}

/** On the position that is being analysed if the bot's formulas fit it, or else on an empty board. */
export function analyseWithLabBot(): void {
  const { bench } = state();
  const { setup } = history().present;
  const fits = isSound({ ...setup, bot: writtenBot(bench) });
  show(inserted(history(), withLabBot(fits ? setup : classic(bench.size, "coach"))));
  goTo("analyse");
}

/** Takes a board's text, a page of a fumen or a link. It gives the pages, or throws. */
export function pasteText(text: string, page: number): number {
  const link = /^\S*#analyse\?(\S*)$/.exec(text.trim())?.[1];
  const { setup, notes, pages } =
    link === undefined ? paste(history().present.setup, text, page) : openLink(link);
  const position =
    link === undefined ? { ...history().present, setup } : positionOf(setup, state().bench);
  show(changed(history(), position), { beside: "paste", texts: notes });
  return pages;
}
