// What the page keeps: recent games, and a sample of each form that it has ever stored.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectPhase,
  nativeJson,
  open,
  openGame,
  openWith,
  press,
  sample,
  saved,
  test,
  topOut,
  well,
} from "./support";

const games = (page: Page) => page.locator(".recent li");
const savedReplay = async (page: Page): Promise<string> =>
  readFileSync(await saved(page, "Save replay"), "utf8");

async function downloaded(page: Page, place: number): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    games(page).nth(place).getByRole("button", { name: "Download" }).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("playing on from a review, or undoing the end, leaves a finished game as it was", async ({
  page,
}) => {
  await openGame(page, "mode=sprint&seed=7");
  await topOut(page);
  const finished = await savedReplay(page);
  await well(page).press("u");
  await press(page, "p");
  await button(page, "Review").click();
  await button(page, "Next move").click();
  await button(page, "Play on from here").click();
  await press(page, "h", "p");
  await expect(games(page)).toHaveText([/Game over/]);
  await press(page, "p", "Space", "p");
  await page.reload();
  await expect(games(page)).toHaveText([/On the board.*pieces 2/, /Game over/]);
  expect(await downloaded(page, 1)).toBe(finished);
});

test("the last game is the one that was played last", async ({ page }) => {
  await openGame(page, "seed=1");
  await press(page, "Space", "p");
  await openGame(page, "seed=2");
  await press(page, "Space", "Space");
  // A link takes the place of a game that is still running.
  await openGame(page, "seed=3");
  expect(JSON.parse(await savedReplay(page)).seed).toBe("2");
  await well(page).press("Space");
  await press(page, "p", "u");
  expect(JSON.parse(await savedReplay(page)).seed).toBe("3");
  await button(page, "Review the last game").click();
  await expect(page.getByRole("heading", { name: "Move 1 of 1" })).toBeVisible();
});

test("a game that a reload cuts short goes on where it was, unassisted", async ({ page }) => {
  await openGame(page, "mode=sprint&seed=4");
  await press(page, "Space", "c", "Space");
  await page.reload();
  await openGame(page, "seed=9");
  await games(page).getByRole("button", { name: "Go on" }).click();
  await expect(page).toHaveURL(/mode=sprint&level=1&seed=4$/);
  await press(page, "Space", "p");
  await expect(games(page)).toHaveText([/On the board.*pieces 3/]);
  const review = nativeJson("review", await saved(page, "Save replay"));
  expect([review.pieces, review.assisted]).toEqual([3, false]);
});

test("false starts push out no finished game, and two tabs keep both their games", async ({
  page,
  context,
}) => {
  await openGame(page, "seed=1");
  await topOut(page);
  for (let start = 0; start < 12; start++) {
    await press(page, "r");
    await expectPhase(page, "ready");
    await press(page, "Space", "p");
    await expectPhase(page, "paused");
  }
  await expect(games(page)).toHaveCount(11);
  await expect(games(page).last()).toContainText("Game over");

  const other = await context.newPage();
  await openGame(other, "mode=dig&seed=2");
  await topOut(other);
  await expect(games(page).first()).toContainText("dig");
  await well(page).press("p");
  await press(page, "Space", "p");
  await expect(games(page).first()).toContainText("pieces 2");
  await expect(games(page).filter({ hasText: "Game over" })).toHaveCount(2);
});

test("a won versus game is kept as won", async ({ page }) => {
  // An opponent whose worker finds no move drops each piece where it enters, and soon tops out.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.task !== "choose") post.call(this, message);
      else this.dispatchEvent(new MessageEvent("message", { data: { id: message.id } }));
    };
  });
  await open(page, "#play?mode=versus&seed=2");
  await page.getByRole("slider", { name: "The bot's pieces a second" }).fill("10");
  await well(page).press("Space");
  await expect(page.locator(".banner")).toContainText("You win");
  await page.reload();
  await expect(games(page)).toHaveText([/versus a bot · You win/]);
  await expect(games(page).getByRole("button", { name: "Go on" })).toHaveCount(0);
  await button(page, "Review the last game").click();
  await expect(page.locator(".tally")).toContainText("You win");
});

test("a game that storage refuses is listed with a warning, and costs no other", async ({
  page,
}) => {
  await openWith(page, { "balok.game.sample": sample("game-v1") });
  await openGame(page, "seed=1");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await topOut(page);
  await expect(games(page)).toHaveText([/would not store/, /versus/]);
  expect(await downloaded(page, 0)).toBe(await savedReplay(page));
});

test("the first release's last game joins the list whole, and once", async ({ page }) => {
  await openWith(page, { "balok.last-game": sample("last-game") });
  await expect(games(page)).toHaveText([/sprint · Game over/]);
  await page.reload();
  await expect(games(page)).toHaveCount(1);
  expect(await downloaded(page, 0)).toBe(sample("last-game"));
  await button(page, "Review the last game").click();
  await expect(page.locator(".grade")).toBeVisible();
});

test("a game of version 1 opens, and a damaged or newer one is left as it is", async ({ page }) => {
  const game = JSON.parse(sample("game-v1"));
  const unreadable = {
    "balok.last-game": "{",
    "balok.game.damaged": sample("game-v1").slice(0, 80),
    "balok.game.newer": JSON.stringify({ ...game, version: 2 }),
  };
  await openWith(page, { "balok.game.sample": sample("game-v1"), ...unreadable });
  await expect(games(page)).toHaveText([/versus a bot · You win.*pieces 3/]);
  expect(await downloaded(page, 0)).toBe(game.replay);
  await games(page).getByRole("button", { name: "Review" }).click();
  await expect(page.getByRole("heading", { name: "Move 1 of 3" })).toBeVisible();
  await openGame(page, "seed=1");
  await topOut(page);
  await expect(games(page)).toHaveCount(2);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(unreadable);
});

test("a position of version 1 opens", async ({ page }) => {
  await page.addInitScript(
    (text) => sessionStorage.setItem("balok.position", text),
    sample("position-v1"),
  );
  await open(page, "#analyse");
  await expect(page).toHaveURL(/rules=modern&size=10x20&board=40-38f-3df&queue=OST&hold=I&/);
});
