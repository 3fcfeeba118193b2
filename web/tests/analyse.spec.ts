import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, expect, native, nativeJson, open, saved, test } from "./support";

const reason = (page: Page) => page.locator(".reason p").first();
const painter = (page: Page) => page.getByRole("application", { name: /A board/ });

async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel("Paste a board").fill(text);
  await button(page, "Load").click();
}

test("placements are ranked and explained as in the terminal", async ({ page }) => {
  await open(page, "#analyse");
  await paste(page, readFileSync("../examples/board.txt", "utf8"));
  for (const bot of ["priority", "dt20", "survivor"]) {
    await page.getByLabel("Bot", { exact: true }).selectOption(bot);
    await expect(reason(page)).toHaveText(
      nativeJson(`explain ../examples/board.txt --piece T --bot ${bot}`).reason,
    );
  }
  await expect(page.locator(".move[role=option]")).toHaveCount(34);
  await page.locator(".move", { hasText: "Rotation 2, column 4" }).hover();
  await expect(reason(page)).toHaveText(
    nativeJson("explain ../examples/board.txt --piece T --bot survivor --at 2,4").at.reason,
  );
  await expect(painter(page).locator(".piece.outline")).toHaveCount(1);
  await page.getByRole("listbox").press("Home");
  await expect(page.locator(".reason h2")).toHaveText("Why this one");
});

test("a board is painted by keys and by pointer, undone, and kept in the address", async ({
  page,
}) => {
  await open(page, "#analyse?size=6x8&queue=O");
  for (const key of ["Space", "ArrowRight", "ArrowUp", "Space"]) await painter(page).press(key);
  await expect(page).toHaveURL(/board=10-20&/);
  const well = await painter(page).locator(".well").boundingBox();
  if (!well) throw new Error("no board is drawn");
  const to = (x: number) =>
    page.mouse.move(well.x + ((x + 0.5) * well.width) / 6, well.y + (7.5 * well.height) / 8);
  await to(1);
  await page.mouse.down();
  await to(5);
  await page.mouse.up();
  await expect(page.locator(".results")).toContainText("Row 7 is full");
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/board=10-20&/);
  await page.keyboard.press("Control+y");
  await expect(page).toHaveURL(/board=10-3f&/);
  await page.reload();
  await expect(page.locator(".results")).toContainText("Row 7 is full");
});

test("a fumen comes in with its quiz and pages, and goes out with a figure", async ({ page }) => {
  const flags = "explain ../examples/slot.txt --rules modern --piece O --next STZL --hold I";
  const fumen = native(`${flags} --fumen`).trim();
  await open(page, "#analyse?rules=modern");
  await paste(page, `https://harddrop.com/fumen/?${fumen}`);
  await expect(reason(page)).toHaveText(nativeJson(flags).reason);
  await button(page, "Fumen").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(fumen);
  expect(readFileSync(await saved(page, "Save SVG"), "utf8")).toBe(native(`${flags} --svg -`));
  await page.getByLabel("Page (1 to 5)").selectOption("2");
  await expect(page.getByLabel("Next", { exact: true })).toHaveValue("TZL");
});

test("bad text and bad links are shown as text, and change nothing", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await open(page, "#analyse?v=1&size=6x8&board=10-20&queue=O&bot=dt10");
  const [address, before] = [page.url(), await reason(page).textContent()];
  await paste(page, `#...\n${markup}\n`);
  await expect(page.getByRole("alert")).toContainText(markup);
  for (const [link, cause] of [
    [`bot=${encodeURIComponent(markup)}`, markup],
    ["size=400x4", "4 to 32"],
    ["v=9", "newer"],
    ["bord=1", "bord"],
    ["board=%E0%A4%A", "board"],
  ] as const) {
    await button(page, "Dismiss").click();
    await page.evaluate((link) => location.assign(`#analyse?${link}`), link);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page).toHaveURL(address);
  }
  await expect(page.locator("img")).toHaveCount(0);
  await expect(reason(page)).toHaveText(`${before}`);
  await button(page, "Fumen").click();
  await expect(page.getByRole("alert")).toContainText("10");
});
