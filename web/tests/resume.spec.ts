// A game that is taken up again, after a reload or from a review, looks like what it is.

import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectPhase,
  figure,
  goToView,
  nativeJson,
  open,
  openGame,
  press,
  sample,
  saved,
  test,
  topOut,
} from "./support";

const mark = (page: Page) => page.locator(".no-score");
const banner = (page: Page) => page.locator(".banner");

test("a reload leaves a game on the board, from any view, and it can still score", async ({
  page,
}) => {
  await openGame(page, "mode=marathon&seed=4");
  await press(page, "Space", "c", "Space");
  await expect(figure(page, "score")).not.toHaveText("0");
  const score = `${await figure(page, "score").textContent()}`;
  await page.reload();
  await expect(figure(page, "score")).toHaveText(score);
  await goToView(page, "Learn");
  await page.reload();
  await goToView(page, "Play");
  await expect(figure(page, "score")).toHaveText(score);
  await expect(page.getByText("The piece waits")).toBeVisible();
  await expect(banner(page)).toBeHidden();
  await expect(page.locator(".recent li")).toHaveText([/On the board.*pieces 2/]);
  await topOut(page);
  await expect(banner(page)).toContainText("Number 1 in the high scores");
  await expect(mark(page)).toHaveCount(0);
  await page.reload();
  await expect(banner(page)).toHaveText("Start");
});

test("a game on the board of version 1 opens, and a damaged one gives a new game", async ({
  page,
}) => {
  await open(page, "#play");
  await page.addInitScript(() => {
    sessionStorage.setItem("balok.on-the-board", `${localStorage.getItem("to-put-there")}`);
  });
  const reloadWith = async (text: string): Promise<void> => {
    await page.evaluate((text) => localStorage.setItem("to-put-there", text), text);
    await page.reload();
  };
  await reloadWith(JSON.stringify({ version: 1, id: "1-2", replay: "{" }));
  await expect(banner(page)).toHaveText("Start");
  await reloadWith(sample("on-the-board-v1"));
  await expect(page.locator(".opponent")).toBeVisible();
  expect(nativeJson("review", await saved(page, "Save replay")).pieces).toBe(3);
});

test("a game that is played on is in full view, and says that it cannot score", async ({
  page,
}) => {
  await openGame(page, "mode=marathon&seed=7");
  await topOut(page);
  await press(page, "Enter");
  await expect(page.getByRole("heading", { name: "Move 1 of" })).toBeVisible();
  await press(page, "Enter");
  await expectPhase(page, "ready");
  await expect(mark(page)).toHaveText("No high score");
  await expect(banner(page)).toBeHidden();

  await button(page, "Review the last game").click();
  await expect(page.getByRole("heading", { name: "Move 1 of" })).toBeVisible();
  await press(page, "End", "Enter");
  await expectPhase(page, "ready");
  const score = `${await figure(page, "score").textContent()}`;
  await page.reload();
  await expect(figure(page, "score")).toHaveText(score);
  await expect(mark(page)).toBeVisible();
  await expect(banner(page)).toBeHidden();

  await button(page, "Same pieces again").click();
  await expect(mark(page)).toHaveCount(0);
  await press(page, "h");
  await expect(mark(page)).toBeVisible();
});
