// The lab compares only what can be compared.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, editor, expect, open, openEditor, sample, saved, test } from "./support";

const current = (page: Page) => page.locator(".lab .marked");
const difference = (page: Page) => page.locator(".lab .difference");

async function tryHoles(page: Page, weight: number): Promise<void> {
  await editor(page).fill(`[weights]\nholes = ${weight}\n`);
  await expect(current(page)).toContainText(new RegExp(`holes ${weight} .*300 games`));
}

/** The number of the try on the bench. */
const numberOf = async (page: Page) =>
  /Try (\d+)/.exec(`${await current(page).textContent()}`)?.[1];

test("a try is compared with the one that the reader came from", async ({ page }) => {
  await openEditor(page);
  await tryHoles(page, -1);
  const first = await numberOf(page);
  await tryHoles(page, 1);
  await button(page, `Bring back try ${first}`).click();
  await page.reload();
  await tryHoles(page, -2);
  await expect(difference(page)).toContainText(`Against try ${first},`);
});

test("an interrupted try has no figure, and is compared with nothing", async ({ page }) => {
  // The try of this bot stands still after its first games, however fast the machine.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      const isHeld =
        message.task === "experiment" && /own = "wells"/.test(message.values[1].setup.bot.file);
      const playUntilReported = (): void => {
        const bar = document.querySelector(".lab .marked")?.textContent;
        if (!bar?.includes("still playing")) post.call(this, message);
      };
      if (isHeld) setTimeout(playUntilReported, 1600);
      else post.call(this, message);
    };
  });
  await openEditor(page);
  await tryHoles(page, -1);
  const finished = await numberOf(page);
  await editor(page).fill(
    "[features]\nown = 'wells'\n[weights]\nlanding_height = -1\neroded_cells = 1\n" +
      "row_transitions = -1\ncolumn_transitions = -1\nholes = -4\nown = -1\n",
  );
  await expect(current(page)).toContainText(/wells.*still playing/);
  await expect(current(page).locator(".whisker")).toHaveCount(0);
  await expect(difference(page)).toHaveCount(0);

  await tryHoles(page, -2);
  const interrupted = page.locator(".lab .chart li").filter({ hasText: "wells" });
  await expect(interrupted.locator(".value")).toHaveText(/^– interrupted after \d+ of its games/);
  await expect(difference(page)).toContainText(`Against try ${finished},`);
  expect(readFileSync(await saved(page, "Save CSV"), "utf8")).not.toContain("wells");
});

for (const [cut, why] of [
  [{ games: 120 }, "they did not play the same number of games"],
  [{ capped: 3 }, "some games were stopped before they ended"],
] as const) {
  test(`there is no difference or verdict where ${why}`, async ({ page }) => {
    const stored = JSON.parse(sample("tries-v1"));
    Object.assign(stored.tries.at(-1).figures, cut);
    await page.addInitScript(
      ([bot, tries]) => {
        localStorage.setItem("balok.bot", bot);
        sessionStorage.setItem("balok.tries", tries);
      },
      [sample("bot-v1"), JSON.stringify(stored)] as const,
    );
    await open(page);
    await tryHoles(page, -3);
    await expect(difference(page)).toHaveText(new RegExp(`^It cannot be compared .*${why}\\.$`));
  });
}
