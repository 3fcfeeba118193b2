// What a player trains with: the figures of a game, keys of their own, and high scores.

import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectPhase,
  figure,
  followHint,
  nativeJson,
  open,
  openGame,
  openWith,
  press,
  sample,
  saved,
  stopClock,
  test,
  topOut,
  well,
} from "./support";

const legend = (page: Page, action: string) =>
  page.locator(".play .keys li", { hasText: new RegExp(` ${action}$`) }).locator("kbd");
const news = (page: Page) => page.locator(".key-news");
const scores = (page: Page) => page.locator(".scores tbody tr");
const storage = (page: Page) => page.evaluate(() => ({ ...localStorage }));

/** The letters of the inputs in the game on the board. */
async function inputs(page: Page): Promise<string> {
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  const games = Object.entries(await storage(page)).filter(([key]) => key.includes(".game."));
  const [latest] = games.map(([, text]) => JSON.parse(text)).sort((a, b) => b.savedAt - a.savedAt);
  return JSON.parse(latest.replay).inputs.replace(/K[01]|[\d ]/g, "");
}

async function choose(page: Page, action: string, key: string): Promise<void> {
  await page.getByRole("button", { name: new RegExp(`^${action}:`) }).press("Enter");
  await expect(news(page)).toContainText(`Press a key for “${action}”`);
  await page.keyboard.press(key);
}

/** Presses a key as a layout other than the American one reports it. */
async function pressAs(page: Page, key: string, code: string): Promise<void> {
  for (const type of ["keydown", "keyup"])
    await page.locator(":focus").dispatchEvent(type, { key, code });
}

test("a held shift is no fault, taps to the wall are, and the review agrees", async ({ page }) => {
  await stopClock(page);
  await open(page, "#play?mode=sprint&seed=7");
  await well(page).focus();
  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(500);
  await page.keyboard.up("ArrowLeft");
  await press(page, "Space");
  await expect(figure(page, "pps")).toHaveText("2.00");
  await expect(figure(page, "faults")).toHaveText("0");
  await press(page, ...Array(4).fill("ArrowRight"), "Space", "p");
  await expect(figure(page, "faults")).toHaveText("3");
  await expect(figure(page, "apm")).toHaveText("0.0");
  const review = nativeJson("review --coach dellacherie", await saved(page, "Save replay"));
  expect([review.finesse_faults, review.pieces_per_second]).toEqual([3, 4]);
});

test("keys are chosen by keyboard, last, and go back to the usual ones", async ({ page }) => {
  await openGame(page, "mode=sprint&seed=7");
  await button(page, "Change keys").press("Enter");
  await choose(page, "Left", "j");
  await choose(page, "Hold", "Space");
  await expect(news(page)).toHaveText(
    "“Hold” is now on Space. That key was for “Drop”, which is now on C.",
  );
  await choose(page, "Pause", "x");
  await expect(news(page)).toContainText("“Turn”, which is now on ↑.");
  await choose(page, "Right", "Enter");
  await expect(news(page)).toContainText("cannot be chosen");
  await press(page, "Escape");
  await expectPhase(page, "ready");

  await page.reload();
  await openGame(page, "mode=sprint&seed=7");
  await expect(legend(page, "Left")).toHaveText("J");
  await expect(well(page)).toHaveAccessibleName(/J and → move the piece, and C drops it/);
  await press(page, "Space", "j", "ArrowLeft", "ArrowRight", "c", "x");
  await expectPhase(page, "paused");
  expect(await inputs(page)).toBe("HLRX");

  await button(page, "Change keys").click();
  await button(page, "Back to the usual keys").click();
  await page.reload();
  await expect(legend(page, "Left")).toHaveText("←");
  await expect(legend(page, "Turn")).toHaveText("↑ X");
});

test("keys work on another layout, and with Shift down", async ({ page }) => {
  await openGame(page, "mode=sprint&seed=7");
  await button(page, "Change keys").click();
  await page.getByRole("button", { name: /^Left:/ }).click();
  await pressAs(page, "б", "Comma");
  await button(page, "Done").click();
  await expect(legend(page, "Left")).toHaveText("Б");
  await well(page).focus();
  await pressAs(page, "с", "KeyC");
  await pressAs(page, "б", "Comma");
  await press(page, "Shift+Comma", "Space");
  expect(await inputs(page)).toBe("HLLX");
});

test("keys of version 1 open, and damage costs only the damaged key", async ({ page }) => {
  const damaged = JSON.stringify({ ...JSON.parse(sample("keys-v1")), right: [null], down: 7 });
  for (const keys of [sample("keys-v1"), damaged]) {
    await openWith(page, { "balok.keys": keys });
    await openGame(page, "mode=sprint&seed=7");
    await expect(legend(page, "Hold")).toHaveText("LShift");
    await press(page, "ShiftLeft", "j", "ArrowRight", "ArrowDown", "x");
    expect(await inputs(page)).toBe("HLRDX");
  }
});

test("keys from a newer Balok are left as they are, and the page says so", async ({ page }) => {
  const newer = { "balok.keys": sample("keys-v1").replace('"version": 1', '"version": 2') };
  await openWith(page, newer);
  await expect(legend(page, "Left")).toHaveText("←");
  await button(page, "Change keys").click();
  await choose(page, "Left", "k");
  await expect(news(page)).toContainText("only until the page closes");
  expect(await storage(page)).toMatchObject(newer);
});

test("a game that ends gets its place, unless it had help", async ({ page }) => {
  await openGame(page, "mode=marathon&seed=7");
  await topOut(page);
  await expect(page.locator(".banner")).toContainText("Number 1 in the high scores.");
  const score = `${await figure(page, "score").textContent()}`;
  await press(page, "u");
  await topOut(page);
  await expect(page.locator(".banner")).not.toContainText("high scores");
  await openGame(page, "mode=marathon&seed=8");
  await followHint(page);
  await topOut(page);
  await page.reload();
  await expect(scores(page).locator("td:first-of-type")).toHaveText([score]);

  await openGame(page, "rules=tetrio&mode=marathon&seed=9");
  await expect(page.locator(".scores")).toBeVisible();
  await expect(scores(page)).toHaveCount(0);
  await openGame(page, "mode=versus&seed=10");
  await expect(page.locator(".scores")).toHaveCount(0);
});

test("a table keeps its ten best", async ({ page }) => {
  const entry = (score: number) => [
    `balok.score.${score}`,
    JSON.stringify({ ...JSON.parse(sample("score-v1")), table: "modern marathon 10x20", score }),
  ];
  await openWith(page, Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9, 99_999].map(entry)));
  await openGame(page, "mode=marathon&seed=7");
  await topOut(page);
  await expect(page.locator(".banner")).toContainText("Number 2 in");
  await expect(scores(page)).toHaveCount(10);
  const kept = Object.keys(await storage(page)).filter((key) => key.startsWith("balok.score."));
  expect([kept.length, kept.includes("balok.score.1")]).toEqual([10, false]);
});

test("scores of version 1 open, a race goes by time, and damage costs no other", async ({
  page,
}) => {
  const changed = (change: object) =>
    JSON.stringify({ ...JSON.parse(sample("score-v1")), ...change });
  const unreadable = {
    "balok.score.cut": sample("score-v1").slice(0, 60),
    "balok.score.odd": changed({ ms: "fast" }),
    "balok.score.newer": changed({ version: 2 }),
    "balok.keys": "{",
  };
  await openWith(page, {
    "balok.score.sample": sample("score-v1"),
    "balok.score.faster": changed({ ms: 59_000, score: 1 }),
    ...unreadable,
  });
  await openGame(page, "mode=sprint&seed=7");
  // A race that is lost has no time.
  await topOut(page);
  await expect(scores(page)).toHaveText([/^1\.0:59\.00/, /^2\.1:01\.239,12040/]);
  expect(await storage(page)).toMatchObject(unreadable);
});
