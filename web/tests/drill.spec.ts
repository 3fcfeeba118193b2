// The end of a review, and the drill that follows from it.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  dropFile,
  expect,
  expectPhase,
  figure,
  followHint,
  MATCH,
  nativeJson,
  open,
  openGame,
  press,
  saved,
  test,
  topOut,
  well,
} from "./support";

const progress = (page: Page) => page.locator("[data-progress]");
const storage = (page: Page) => page.evaluate(() => ({ ...localStorage }));

async function graded(page: Page): Promise<void> {
  await expect(page.locator(".review")).toHaveAttribute("aria-busy", "false", { timeout: 90_000 });
}

/** Learns each answer from a hint, which solves nothing, and then plays them all unaided. */
async function solve(page: Page, all: number): Promise<void> {
  const answers: string[][] = [];
  while (answers.length < all) {
    answers.push(await followHint(page));
    await expectPhase(page, "ready");
    await expect(progress(page)).toHaveText(`Drill: 0 of ${all} solved`);
  }
  for (const [at, keys] of answers.entries()) {
    await press(page, ...keys);
    await expect(progress(page)).toHaveText(`Right! Drill: ${at + 1} of ${all} solved`);
  }
  await expect(page.locator(".banner")).toContainText("All solved");
}

test("a review ends with a summary and a drill, which stores nothing", async ({ page }) => {
  await openGame(page, "mode=marathon&seed=7");
  await topOut(page);
  const score = `${await figure(page, "score").textContent()}`;
  await press(page, "Enter");
  await graded(page);
  const { summary, moves } = nativeJson("review", await saved(page, "Save replay"));
  const stored = await storage(page);
  expect(Object.keys(stored).join()).toContain("balok.score.");

  await page.locator("main").press("End");
  await press(page, "ArrowRight");
  await expect(page.getByRole("region", { name: "Summary" })).toBeFocused();
  await expect(page.locator("[data-summary]")).toHaveText(summary.text);
  const names = summary.costliest.map((at: number) => `Move ${at + 1} of ${moves.length}`);
  await expect(page.locator(".summary li button")).toHaveText(names);
  await button(page, names[0]).click();
  await expect(page.locator(".verdict h2")).toContainText(names[0]);

  // The game's own move again. It comes round after the others.
  await press(page, "d");
  await expect(well(page)).toBeFocused();
  await press(page, "Space");
  await expectPhase(page, "objection");
  await expect(page.locator("[data-word]")).toHaveText(moves[summary.costliest[0]].reason);
  await button(page, "The coach's move").click();
  await expect(page.locator(".hint .stepper b")).toHaveText("The coach's move");
  await press(page, "Enter");
  await solve(page, names.length);

  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  await press(page, "Enter");
  await expect(page.locator(".verdict h2")).toContainText(names[0]);
  await press(page, "Escape");
  await expectPhase(page, "over");
  await expect(figure(page, "score")).toHaveText(score);
  expect(await storage(page)).toEqual(stored);
});

test("an undo after an objection brings the hint, and Esc leaves the drill", async ({ page }) => {
  // The classic coach needs its model in the worker that judges an attempt too.
  await openGame(page, "seed=7");
  await topOut(page);
  await press(page, "Enter");
  await button(page, "Drill these moves").click();
  await press(page, "Space");
  await expectPhase(page, "objection");
  await press(page, "u");
  await expectPhase(page, "waiting");
  await expect(well(page).locator(".outline")).toBeVisible();
  await press(page, "Escape");
  await expect(page.getByRole("slider", { name: "Review" })).toBeFocused();
});

test("a game of TETR.IO has its figures, and is drilled", async ({ page }) => {
  await open(page);
  await dropFile(page, "match.ttrm", readFileSync(MATCH, "utf8"));
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await button(page, "Review: Round 1, ani").click();
  const review = nativeJson("review --round 1 --player ani", MATCH);
  await expect(figure(page, "pps")).toHaveText(review.pieces_per_second.toFixed(2));
  await expect(figure(page, "apm")).toHaveText(review.attack_per_minute.toFixed(1));
  await expect(figure(page, "faults")).toHaveText(String(review.finesse_faults));
  await graded(page);
  await expect(page.locator("[data-summary]")).toHaveText(review.summary.text);

  // The sample is played too well to leave anything to drill, so it gets a bad end.
  await button(page, "Play on from here").click();
  await topOut(page);
  await press(page, "Enter");
  await expect(page.locator(".summary li")).toHaveCount(3);
  const stored = await storage(page);
  expect(Object.values(stored).join()).toContain('"isImported":true');
  await button(page, "Drill these moves").click();
  await solve(page, 3);
  await button(page, "Back to the review").click();
  await expect(page.locator(".summary li")).toHaveCount(3);
  expect(await storage(page)).toEqual(stored);
});
