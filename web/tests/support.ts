import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { test as base, expect, type Page } from "@playwright/test";
import type { BotChoice, ExperimentPlan, Figures } from "../generated/balok_web";

export { expect };

/** Every test fails on an uncaught error, a blocked resource, or a request that leaves the site. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    page.context().on("request", (request) => {
      if (!request.url().startsWith(`${baseURL}`) && !request.url().startsWith("blob:"))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Runs the native program. */
export function native(words: string, ...more: string[]): string {
  const env = { ...process.env, BALOK_HOME: base.info().outputPath("home") };
  return execFileSync(
    process.env.BALOK ?? "balok",
    [...words.split(" "), ...more, "--lang", "en"],
    { encoding: "utf8", env, maxBuffer: 1 << 26 },
  );
}

export const nativeJson = (words: string, ...more: string[]) =>
  JSON.parse(native(words, ...more, "--json"));

export async function open(page: Page, address = ""): Promise<void> {
  await page.goto(`./${address}`);
  await expect(page.getByRole("navigation")).toBeVisible();
}

/** The text of something that a release has stored. */
export const sample = (name: string): string => readFileSync(`tests/samples/${name}.json`, "utf8");

/** Opens Play with these in the browser's storage. */
export async function openWith(page: Page, stored: Record<string, string>): Promise<void> {
  await open(page, "#play");
  await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await page.reload();
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const editor = (page: Page) => page.locator(".editor textarea");

export async function openEditor(page: Page): Promise<void> {
  await open(page);
  await page.getByRole("radio", { name: "Bot file" }).check();
}

export const well = (page: Page) => page.locator("[data-phase]");

export const figure = (page: Page, name: string) => page.locator(`[data-figure=${name}]`);

export const expectPhase = (page: Page, phase: string) =>
  expect(well(page)).toHaveAttribute("data-phase", phase);

/** The page's time then passes only when a test says so. */
export async function stopClock(page: Page): Promise<void> {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

/** Opens a game in which no piece falls by itself, however slow the machine. */
export async function openGame(page: Page, query: string): Promise<void> {
  await open(page, `#play?${query}`);
  await expect(page).toHaveURL(/#play\?v=1.*seed=/);
  const seed = new URLSearchParams(query).get("seed");
  await expect(page.getByText(`Seed ${seed}.`)).toBeAttached();
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await well(page).focus();
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

const KEYS: Record<string, string> = {
  left: "ArrowLeft",
  right: "ArrowRight",
  down: "ArrowDown",
  turn: "x",
  "turn back": "z",
  "half turn": "a",
  hold: "c",
  drop: "Space",
};

/** Asks for a hint, presses the keys that it names, and gives them. */
export async function followHint(page: Page): Promise<string[]> {
  await page.keyboard.press("h");
  const runs = `${await page.locator("[data-keys]").textContent()}`.replace("Keys: ", "");
  const keys = runs
    .replaceAll(" all the way", " x20")
    .split(", ")
    .flatMap((run): string[] => {
      const [name = "", times = "1"] = run.split(" x");
      return Array(Number(times)).fill(KEYS[name]);
    });
  await press(page, ...keys);
  await expect(page.locator("[data-keys]")).toHaveCount(0);
  return keys;
}

/** Drops pieces until the game is over. */
export async function topOut(page: Page): Promise<void> {
  while ((await well(page).getAttribute("data-phase")) !== "over") await well(page).press("Space");
}

export async function goToView(page: Page, name: string): Promise<void> {
  const link = page.getByRole("navigation").getByRole("link", { name });
  await link.click();
  await expect(link).toHaveAttribute("aria-current", "page");
}

/** Holds back every model, until the function that it gives is called. */
export async function delayModels(page: Page): Promise<() => void> {
  let arrive = (): void => {};
  const arrival = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  await page.context().route("**/*.model", (route) => arrival.then(() => route.continue()));
  return arrive;
}

/** A match of two rounds between `ani` and `budi`. */
export const MATCH = "../crates/balok-core/tests/cases/tetrio/match.ttrm";

/** Drops a file on the page's header. */
export const dropFile = (page: Page, name: string, text: string): Promise<void> =>
  dropFiles(page, { [name]: text });

export async function dropFiles(page: Page, texts: Record<string, string>): Promise<void> {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(texts));
  await page.locator("header").first().dispatchEvent("drop", { dataTransfer });
}

/** Presses a button that saves a file, and gives the file's path. */
export async function saved(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}

export function experiment(
  size: string,
  bot: BotChoice,
  rest: Partial<ExperimentPlan>,
  rules = "classic",
): ExperimentPlan {
  const [width = 0, height = 0] = size.split("x").map(Number);
  const chains = { backToBack: false, combo: 0, chain: 0 };
  const known = {
    incoming: 0,
    garbageRows: [],
    bag: "",
    holdUsed: false,
    goal: "attack",
    rowsToGo: null,
  };
  const setup = { rules, width, height, rows: [], queue: "T", hold: "", bot, ...chains, ...known };
  return { setup, games: 1, maxPieces: 1e9, seed: 0, ...rest };
}

/** Plays games in the page's worker. */
export function inBrowser(
  page: Page,
  games: ExperimentPlan,
): Promise<Figures & { seconds: number }> {
  return page.evaluate(async (games) => {
    const reports: Figures[] = [];
    const start = performance.now();
    await window.runExperiment(games, (figures) => reports.push(figures));
    return { ...(reports.at(-1) as Figures), seconds: (performance.now() - start) / 1000 };
  }, games);
}

/** Opens the front page, and gives each file that it fetched with its size under gzip. */
export async function firstLoad(page: Page, baseURL = ""): Promise<Record<string, number>> {
  const files = new Set<string>();
  page
    .context()
    .on("request", (request) => files.add(request.url().slice(baseURL.length) || "index.html"));
  await open(page);
  await expect(page.locator(".contest")).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  return Object.fromEntries(
    [...files].map((file) => [file, gzipSync(readFileSync(`dist/${file}`)).length]),
  );
}
