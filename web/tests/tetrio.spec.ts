// TETR.IO's rules, and its replays.

import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  dropFile,
  expect,
  experiment,
  figure,
  inBrowser,
  MATCH,
  nativeJson,
  open,
  openGame,
  press,
  saved,
  test,
  well,
} from "./support";

const TEXT = readFileSync(MATCH, "utf8");

const goToMove = (page: Page, at: number) =>
  page.getByRole("slider", { name: "Review" }).fill(String(at));

test("the half turn is there only under rules that have it", async ({ page }) => {
  const halfTurns = page.locator(".keys li:has-text('Half turn'), .touch [aria-label='Half turn']");
  await openGame(page, "mode=sprint&seed=1");
  await expect(halfTurns).toHaveCount(0);
  await page.getByLabel("Game", { exact: true }).selectOption({ label: "TETR.IO: versus a bot" });
  await expect(halfTurns).toHaveCount(2);
  await expect(page).toHaveURL(/rules=tetrio&mode=versus/);
  await well(page).focus();
  await press(page, "a", "Space", "p");
  const [move] = nativeJson("review", await saved(page, "Save replay")).moves;
  expect([move.piece, move.played.rotation]).toEqual(["T", 2]);

  const games = experiment("10x20", { name: "striker" }, { maxPieces: 20 }, "tetrio");
  const [{ lines, attack }] = nativeJson(
    "simulate --rules tetrio --games 1 --max-pieces 20",
  ).results;
  expect(await inBrowser(page, games)).toMatchObject({ lines, attack });
});

test("a dropped match is listed, reviewed as in the terminal, and played on", async ({ page }) => {
  await open(page, "#analyse");
  await dropFile(page, "match.ttrm", TEXT);
  await expect(page.locator(".rounds tr:has(button)")).toHaveCount(4);
  await expect(page.locator(".rounds tr:has(button)").first()).toHaveText(
    /ani\s*won\s*0:30\s*60\s*26\s*52/,
  );
  await button(page, "Review: Round 1, ani").click();

  const { moves } = nativeJson("review --round 1 --player ani", MATCH);
  const at = moves.findIndex(
    (move: Record<string, number>) => move.incoming === 4 && !move.announced,
  );
  await goToMove(page, at);
  await expect(page.locator(".verdict p")).toHaveText(moves[at].reason);
  await expect(page.locator(".stakes")).toContainText("Rows on their way: 4");
  await expect(page.locator(".review .pending").first()).toBeVisible();

  await page.getByRole("link", { name: "Analyse this position" }).click();
  await expect(page.getByLabel("Incoming rows")).toHaveValue("4");
  await expect(page.getByLabel("Back-to-back chain")).not.toHaveValue("0");
  await page.getByLabel("Back-to-back chain").selectOption("9");
  await expect(page).toHaveURL(/rules=tetrio.*&b2b=1&chain=9.*&incoming=4/);
  await page.goBack();

  await button(page, "Play on from here").click();
  await expect(well(page).locator(".pending")).toBeAttached();
  await expect(page.locator(".opponent")).toHaveCount(0);
  await expect(figure(page, "surge")).toBeVisible();
  await button(page, "Back to the list").click();
  await expect(button(page, "Review: Round 1, ani")).toBeFocused();
  await button(page, "Back to the game").click();
  await expect(page.locator(".recent li")).toHaveCount(0);
  await press(page, "Enter", "Space", "p");
  await expect(page.locator(".recent li")).toContainText("On from a TETR.IO replay");
});

test("a bad file changes nothing, and a game that differs is not reviewed", async ({
  page,
}, info) => {
  await open(page, "#analyse");
  for (const [name, text, cause] of [
    ["cut.ttrm", TEXT.slice(0, 5000), "cut short"],
    ["letter.ttr", "Dear Ani", "not a TETR.IO replay"],
    ["letter.txt", "Dear Ani", "not a Balok replay, nor one of TETR.IO"],
  ] as const) {
    await dropFile(page, name, text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  const huge = info.outputPath("huge.ttrm");
  writeFileSync(huge, "");
  truncateSync(huge, (32 << 20) + 1);
  await page.locator(".play [type=file]").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("32 MiB");
  await expect(page).toHaveURL(/#analyse/);

  const match = JSON.parse(TEXT.replaceAll('"budi"', '"<b>budi</b>"'));
  const [ani, budi] = match.replay.rounds[0];
  ani.replay.results.stats.lines++;
  await dropFile(page, "changed.ttrm", JSON.stringify(match));
  await expect(button(page, "Review: Round 1, ani")).toBeDisabled();
  await expect(page.locator(".rounds .fault")).toContainText("not the game that was played");
  await expect(button(page, "Review: Round 1, <b>budi</b>")).toHaveText("<b>budi</b>");
  await button(page, "ID: Bahasa Indonesia").click();
  await expect(page.locator(".rounds .fault")).toContainText("bukan");

  await dropFile(page, "one.ttr", JSON.stringify({ users: [budi], replay: budi.replay }));
  await expect(page.locator(".whose")).toHaveText("Ronde 1, <b>budi</b>");
});
