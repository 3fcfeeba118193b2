import { button, expect, nativeJson, open, press, test } from "./support";

const WELL = "size=10x20&board=3df-3df-3df-3df";

test("Analyse finds the plan that the terminal does", async ({ page }) => {
  await open(page, `#analyse?${WELL}&queue=OSTI`);
  await button(page, "Find the best plan").click();
  const solved = nativeJson("solve ../examples/greedy-trap.txt --piece O --next STI");
  await expect(page.locator(".best")).toContainText(
    `completes ${solved.optimal_lines} rows, and it is proved`,
  );
  await expect(page.locator(".best")).toContainText(solved.bots[0].reason);
  await expect(page.locator(".best .still")).toHaveCount(2);
  await open(page, `#analyse?${WELL}&queue=OSTI&rules=modern`);
  await expect(page.locator(".best")).toHaveCount(0);
});

test("a long search can be cancelled, which ends its worker", async ({ page }) => {
  await open(page, "#analyse?size=15x20&board=5156-7bfb-3fff-7ffb-7ffe&queue=SZSZOOSZSZOSZ");
  await expect(page.locator(".answer")).toBeVisible();
  const started = page.waitForEvent("worker");
  await button(page, "Find the best plan").click();
  const ended = (await started).waitForEvent("close");
  await button(page, "Cancel the search").click();
  await ended;
  await expect(button(page, "Find the best plan")).toBeVisible();
  await expect(page.locator(".side-by-side")).toHaveCount(0);
});

test("a puzzle comes by a link, and is solved by keys", async ({ page }) => {
  await open(page, `#learn?${WELL}&queue=JI`);
  await expect(page.locator(".puzzle-board")).toBeFocused();
  await press(page, "ArrowRight", "ArrowDown", "Backspace", "ArrowLeft", "Space", "ArrowUp");
  await press(page, ...Array(4).fill("ArrowRight"), "ArrowDown");
  await expect(page.locator(".puzzle")).toContainText("Your plan completes 4 rows too.");
  await expect(page.locator(".puzzle")).toContainText("priority completes 2 rows.");
  await expect(page.locator(".puzzle .still")).toHaveCount(3);
  await button(page, "Another puzzle").click();
  await button(page, "Share this puzzle").click();
  expect(await page.locator(".puzzle input").inputValue()).toBe(page.url());
  expect(page.url()).toMatch(/#learn\?v=1&size=8x12.*queue=\w{4}/);
});

test.describe("on a phone, in Indonesian", () => {
  test.use({ hasTouch: true, locale: "id-ID", viewport: { width: 360, height: 740 } });

  test("a puzzle is played by touch, and names the move that lost the best", async ({ page }) => {
    await open(page, `#learn?${WELL}&queue=JI`);
    const board = page.locator(".puzzle-board");
    const width = (await board.boundingBox())?.width ?? 0;
    await board.tap({ position: { x: 0.35 * width, y: 40 } });
    await expect(page.locator(".puzzle")).toContainText("J: rotasi 0, kolom 3");
    for (const _ of "JI") await button(page, "Jatuhkan balok").tap();
    await expect(page.locator(".puzzle")).toContainText(
      "Rencanamu tidak membuat baris penuh. Penyebabnya langkah 1, yaitu J",
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a puzzle under other rules is refused, and the usual one stays", async ({ page }) => {
  await open(page, "#learn?rules=modern&queue=TI");
  await expect(page.getByRole("alert")).toContainText("classic rules only");
  await expect(page.locator(".puzzle-queue .piece-icon")).toHaveCount(4);
});
