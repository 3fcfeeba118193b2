// A report on several matches of TETR.IO.

import { readFileSync } from "node:fs";
import { button, dropFiles, expect, MATCH, nativeJson, open, press, test } from "./support";

const LOSSES = MATCH.replace(/match\.ttrm$/, "losses.ttrm");
const TEXT = readFileSync(LOSSES, "utf8");

test("dropped matches give the terminal's report, with reviews and drills", async ({ page }) => {
  await open(page, "#analyse");
  await dropFiles(page, { "a.ttrm": TEXT, "cut.ttrm": TEXT.slice(0, 5000), "again.ttrm": TEXT });
  await button(page, "budi").click();
  const { text, games, habits } = nativeJson("report --player budi", LOSSES);
  await expect(page.locator(".report .answer")).toHaveText(text, { timeout: 60_000 });
  await expect(page.locator(".habits p")).toHaveText(habits.map((it: { text: string }) => it.text));
  await expect(page.locator(".round > p").first()).toHaveText(games[0].loss.text);
  await expect(page.locator(".report")).toContainText("cut.ttrm: this TETR.IO replay is cut short");
  await expect(page.locator(".report")).toContainText("again.ttrm: it is counted already");

  await page.locator(".timeline button").first().click();
  await expect(page.locator(".verdict h2")).toContainText(`Move ${games[0].loss.move + 1} of 19`);
  await expect(page.locator(".verdict p")).toContainText(/he move by budi/);
  await expect(page.locator(".still.other")).toHaveText("ani");
  await button(page, "Back to the report").click();
  await page
    .locator(".lane")
    .first()
    .click({ position: { x: 2, y: 40 } });
  await expect(page.locator(".verdict h2")).toContainText("Move 1 of 19");
  await press(page, "Escape");

  await page.locator(".habits button").first().click();
  await expect(page.locator("[data-progress]")).toHaveText(
    `Drill: 0 of ${habits[0].drill.length} solved`,
  );
  await expect(page.locator(".flash")).toHaveCount(0);
  await press(page, "Escape");
  await button(page, "ID: Bahasa Indonesia").click();
  await expect(page.locator(".report .answer")).toContainText("memenangi 0 dari 3 ronde");
});

test("files with no round in them are refused, and the game stays", async ({ page }) => {
  await open(page, "#play");
  await dropFiles(page, { "a.ttrm": "Dear Ani", "b.ttrm": "" });
  await expect(page.getByRole("alert")).toContainText("no round to report on");
  await expect(page.locator(".play")).toBeVisible();
});
