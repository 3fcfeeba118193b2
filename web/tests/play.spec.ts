import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectPhase,
  figure,
  followHint,
  goToView,
  native,
  nativeJson,
  open,
  openGame,
  press,
  saved,
  stopClock,
  test,
  well,
} from "./support";

/** The letters of the inputs, without the mark that held keys are told from taps. */
const inputsOf = async (page: Page): Promise<string> =>
  JSON.parse(readFileSync(await saved(page, "Save replay"), "utf8")).inputs.replace(
    /K[01]|[\d ]/g,
    "",
  );

test("a classic game is played to its end, reviewed, and opened in the terminal", async ({
  page,
}) => {
  await open(page, "#play?seed=7");
  await button(page, "Start").click();
  for (let piece = 0; (await well(page).getAttribute("data-phase")) !== "over"; piece++) {
    for (const key of [["ArrowLeft", "ArrowUp"], ["ArrowRight"], []][piece % 3] ?? [])
      await page.keyboard.press(key);
    await page.keyboard.press("Space");
  }
  await expect(page.locator(".banner").getByText("Game over")).toBeVisible();
  const review = nativeJson("review", await saved(page, "Save replay"));
  expect([review.seed, review.topped_out, review.assisted]).toEqual([7, true, false]);
  await expect(figure(page, "score")).toHaveText(String(review.score));

  await well(page).press("Enter");
  await expect(page.locator(".review")).toHaveAttribute("aria-busy", "false");
  await button(page, "Next mistake").click();
  const mistake = review.moves
    .slice(1)
    .find(({ grade }: { grade: string }) => /mistake|blunder/.test(grade));
  await expect(page.locator(".verdict p")).toHaveText(mistake.reason);
  await page.getByRole("link", { name: "Analyse this position" }).click();
  await expect(page.getByLabel("Bot", { exact: true })).toHaveValue("coach");
  await page.goBack();
  await button(page, "Play on from here").click();
  await expect(well(page)).toHaveAttribute("data-phase", "ready");
});

test("the hints' keys dig a modern game out, and the terminal's coach agrees with them", async ({
  page,
}) => {
  await open(page, "#play?mode=dig&seed=3");
  // With the game's clock at a standstill, no piece locks while a slow machine is still typing.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await well(page).focus();
  while ((await well(page).getAttribute("data-phase")) !== "over") {
    await page.keyboard.press("ArrowLeft");
    await followHint(page);
  }
  await expect(page.locator(".banner").getByText("Finished")).toBeVisible();
  const review = nativeJson("review", await saved(page, "Save replay"));
  expect([review.mode, review.finished, review.assisted]).toEqual(["dig", true, true]);
  expect(review.grades.best).toBeGreaterThan(0.8 * review.pieces);
});

test("a held key repeats at the chosen timing, and a hidden tab pauses", async ({ page }) => {
  await open(page, "#play?seed=1");
  await page.getByRole("slider", { name: "Repeat delay" }).fill("300");
  await page.getByRole("slider", { name: "Repeat interval" }).fill("100");
  await stopClock(page);
  await well(page).focus();
  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(450);
  await page.keyboard.up("ArrowLeft");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.clock.runFor(5000);
  await expect(well(page)).toHaveAttribute("data-phase", "paused");
  await expect(figure(page, "time")).toHaveText("0:00.4");
  await page.keyboard.press("p");
  await page.keyboard.press("Space");
  await page.clock.runFor(100);
  const replay = JSON.parse(readFileSync(await saved(page, "Save replay"), "utf8"));
  expect(replay.inputs).toBe("0L 300L 100L 50X");
});

test("a bot in versus buries a player who does nothing", async ({ page }) => {
  await open(page, "#play?mode=versus&seed=2");
  await page.getByRole("slider", { name: "The bot's pieces a second" }).fill("10");
  await button(page, "Start").click();
  await expect(page.locator(".well-box .pending")).toBeAttached();
  while ((await well(page).getAttribute("data-phase")) !== "over")
    await page.keyboard.press("Space", { delay: 300 });
  expect(await inputsOf(page)).toContain("G");
});

test("a replay from the terminal is reviewed alike, and a bad file changes nothing", async ({
  page,
}, info) => {
  native("match dt20 priority --games 1 --max-pieces 30 --replays", info.outputPath("games"));
  const file = info.outputPath("games/game-0000-b.json");
  await open(page, "#play?seed=1");
  await well(page).press("Space");
  const score = await figure(page, "score").textContent();
  const damaged = Buffer.from(readFileSync(file, "utf8").replace("X", "L"));
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "bad.json", mimeType: "application/json", buffer: damaged });
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(figure(page, "score")).toHaveText(`${score}`);

  await page.locator("[type=file]").setInputFiles(file);
  for (const [at, move] of nativeJson("review", file).moves.entries()) {
    await page.getByRole("slider", { name: "Review" }).fill(String(at));
    await expect(page.locator(".verdict p")).toHaveText(move.reason);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the touch buttons play, and are on the screen with the board", async ({ page }) => {
    await open(page, "#play?mode=sprint&seed=1");
    await expect(button(page, "Drop")).toBeInViewport({ ratio: 1 });
    for (const name of ["Hold", "Left", "Turn", "Turn back", "Right", "Drop"])
      await button(page, name).tap();
    expect(await inputsOf(page)).toMatch(/^HL+TBR+X$/);
  });

  test("a tap paints", async ({ page }) => {
    await open(page, "#analyse?size=5x5");
    await page.locator(".painter .well").tap({ force: true });
    await expect(page).toHaveURL(/board=4-0-0&/);
  });
});

test("the address shares the game's pieces, and one slip does not end a game", async ({ page }) => {
  await open(page, "#play?mode=sprint&seed=11");
  await page.getByLabel("Level").selectOption("3");
  await expect(page).toHaveURL(/#play\?v=1&mode=sprint&level=3&seed=11$/);
  await well(page).press("Space");
  await button(page, "New game").click();
  await expect(well(page)).toHaveAttribute("data-phase", "paused");
  await button(page, "New game").click();
  await expect(page).not.toHaveURL(/seed=11$/);
});

test("after a hint or an undo, one R only pauses", async ({ page }) => {
  await openGame(page, "seed=5");
  await press(page, "Space", "Space");
  for (const key of ["h", "u"]) {
    await press(page, key, "r");
    await expectPhase(page, "paused");
    await expect(page).toHaveURL(/seed=5$/);
  }
  await press(page, "r");
  await expect(page).not.toHaveURL(/seed=5$/);
});

test("P pauses a hint, and the piece still waits afterwards", async ({ page }) => {
  await openGame(page, "mode=sprint&seed=1");
  await press(page, "h", "p");
  await expectPhase(page, "paused");
  await press(page, "p");
  await expectPhase(page, "waiting");
  await expect(page.locator("[data-keys]")).toBeVisible();
});

test("a click on a hint's text leaves the keys working, and a slider keeps its own", async ({
  page,
}) => {
  await openGame(page, "mode=sprint&seed=1");
  await press(page, "h");
  await page.getByRole("slider", { name: "Repeat delay" }).press("ArrowLeft");
  await expect(page.getByText("166 ms")).toBeVisible();
  await page.locator("[data-keys]").click();
  await press(page, "ArrowRight", "Space");
  expect(await inputsOf(page)).toBe("RX");
});

test("a hold ends a hint, unless the hint said to hold", async ({ page }) => {
  const [keys, outline] = [page.locator("[data-keys]"), well(page).locator(".outline")];
  const seen = new Set<boolean>();
  for (let seed = 1; seen.size < 2; seed++) {
    await openGame(page, `mode=sprint&seed=${seed}`);
    await press(page, "h");
    const saidHold = `${await keys.textContent()}`.includes("hold");
    seen.add(saidHold);
    await press(page, "c");
    await expect(outline).toHaveCount(saidHold ? 1 : 0);
    if (saidHold) await expect(keys).not.toContainText("hold");
    else await expect(page.locator(".hint")).toBeHidden();
  }
});

test("+ and - step the opponent's pace as in the terminal", async ({ page }) => {
  await openGame(page, "mode=versus&seed=1");
  const slider = page.getByRole("slider", { name: "The bot's pieces a second" });
  for (const [keys, pace] of [
    ["+=", "1"],
    ["++++", "3"],
    ["++++", "10"],
    ["------------", "0.1"],
  ] as const) {
    await press(page, ...keys);
    await expect(slider).toHaveValue(pace);
    await expect(page.locator(".opponent")).toContainText(`${pace} a second`);
  }
});

test("Back and Forward leave a game in progress alone", async ({ page }) => {
  await openGame(page, "seed=1");
  await goToView(page, "Learn");
  await openGame(page, "seed=2");
  await press(page, "Space");
  await expect(figure(page, "score")).not.toHaveText("0");
  const score = `${await figure(page, "score").textContent()}`;
  await page.goBack();
  await expect(well(page)).toBeHidden();
  await page.goBack();
  await expect(page).toHaveURL(/seed=2$/);
  await expect(figure(page, "score")).toHaveText(score);
});

test("a message in Play goes with its cause", async ({ page }) => {
  await openGame(page, "mode=sprint&seed=1");
  await page.evaluate(() => location.assign("#play?mode=zen"));
  await expect(page.getByRole("alert")).toBeVisible();
  await well(page).press("Space");
  await expect(page.getByRole("alert")).toBeHidden();
  const later = page.getByText("This applies to your next game.");
  await page.getByLabel("Level").selectOption("2");
  await expect(later).toBeVisible();
  await page.getByLabel("Level").selectOption("1");
  await expect(later).toBeHidden();
});

test("the keys of a game play it, and leave a menu as it was chosen", async ({ page }) => {
  const [game, level] = [page.getByLabel("Game", { exact: true }), page.getByLabel("Level")];
  await openGame(page, "mode=sprint&level=3&seed=1");
  // Chosen with a pointer, in a game that has not begun and then in one that is paused.
  for (const menu of [game, level]) {
    await menu.dispatchEvent("pointerdown");
    await menu.focus();
    await press(page, "ArrowDown", "ArrowUp", "ArrowLeft", "c");
  }
  await expect(game).toHaveValue("sprint");
  await expect(level).toHaveValue("3");
  await expectPhase(page, "paused");

  // Reached by Tab, it keeps the keys that it cannot do without.
  await level.press("Tab");
  await level.press("ArrowDown");
  await expect(level).toHaveValue("4");
  for (const key of ["c", "a", "ArrowLeft"]) await game.press(key);
  await expect(game).toHaveValue("sprint");
});
