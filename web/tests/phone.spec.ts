// On a small screen, a control and what it changes are in view together.

import type { Locator, Page } from "@playwright/test";
import { editor, expect, open, openGame, press, test, well } from "./support";

async function expectInView(...parts: Locator[]): Promise<void> {
  // Not 1, since a box at a fraction of a pixel is measured a hair short.
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

const scrollToTop = (part: Locator) => part.evaluate((element) => element.scrollIntoView());

const boxes = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

for (const locale of ["en-GB", "id-ID"]) {
  for (const [width, height] of [
    [360, 640],
    [740, 360],
    [320, 568],
  ] as const) {
    test.describe(`${locale}, ${width}x${height}`, () => {
      test.use({
        locale,
        viewport: { width, height },
        hasTouch: true,
        isMobile: true,
        reducedMotion: "reduce",
      });

      test("the header is one line with no overlap", async ({ page }) => {
        await open(page);
        const parts: DOMRect[] = await boxes(page, ".top :is(a, button)");
        const edges = [0, ...parts.flatMap(({ left, right }) => [left, right]), width];
        expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      });

      test("the board, a hint and every button are in view, and no button moves", async ({
        page,
      }) => {
        await openGame(page, "rules=tetrio&mode=versus&seed=1");
        await press(page, "Space");
        const buttons = ".touch button, .actions button";
        const before = await boxes(page, buttons);
        await page.locator(".actions button").first().tap();
        await expect(page.locator("[data-keys]")).toBeVisible();
        await expectInView(well(page), page.locator(".hint"), page.locator("[data-keys]"));
        await expectInView(...(await page.locator(buttons).all()));
        expect(await boxes(page, buttons)).toEqual(before);
      });

      test("the lesson's table is in view with its board and buttons", async ({ page }) => {
        await open(page);
        await expect(page.locator(".contest table")).toBeVisible();
        const board = page.locator(".theatre .board");
        await scrollToTop(board);
        await expectInView(board, page.locator(".theatre .row"), page.locator(".contest table"));
      });

      test("nothing covers the line of the bot file that is being typed", async ({ page }) => {
        await open(page);
        await page.locator(".lab [type=radio]").nth(2).check();
        await editor(page).fill("#\n".repeat(40));
        await editor(page).press("Control+End");
        await editor(page).evaluate((area) => area.scrollIntoView({ block: "end" }));
        await page.keyboard.type("# here");
        const isCaretInView = await editor(page).evaluate((area) => {
          const { left, bottom } = area.getBoundingClientRect();
          return document.elementFromPoint(left + 20, bottom - 18) === area;
        });
        expect(isCaretInView).toBe(true);
      });

      test("the lab's result is in view with its controls", async ({ page }) => {
        await open(page);
        const result = page.locator(".lab-result");
        await scrollToTop(page.locator(".lab"));
        await expect(page.locator(".lab .marked")).toContainText("300");
        const first = `${await page.locator(".lab .marked b").textContent()}`;
        await page.locator(".lab [type=radio]").nth(1).check();
        await expect(page.locator(".lab .marked")).toContainText(/-4[,;] -1.*, 300 /);
        await expect(result.locator("b")).toHaveText(
          `${await page.locator(".lab .marked b").textContent()}`,
        );
        await expect(result.locator("small")).toContainText(first);
        await expectInView(result, page.locator(".lab [type=range]").first());
      });
    });
  }
}
