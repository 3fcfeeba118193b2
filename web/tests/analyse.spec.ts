import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  delayModels,
  expect,
  goToView,
  native,
  nativeJson,
  open,
  saved,
  test,
} from "./support";

const reason = (page: Page) => page.locator(".reason p").first();
const painter = (page: Page) => page.getByRole("application", { name: /A board/ });

/** A quiz of OSTZL, with an I in the hold. */
const QUIZ = "v115@KhA8FeC8CeH8AeE8JeAgWZAFLDmClcJSAVDVSAVG88A4W88A5MmFDsAAAA";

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

test("no undo or redo is lost, though the page has not drawn the one before", async ({ page }) => {
  await open(page, "#analyse?size=6x8&queue=O");
  for (const key of ["Space", "ArrowRight", "Space", "ArrowRight", "Space"])
    await painter(page).press(key);
  await expect(page).toHaveURL(/board=38&/);
  await button(page, "Undo").evaluate((undo: HTMLElement) => {
    for (let clicks = 0; clicks < 3; clicks++) undo.click();
    dispatchEvent(new KeyboardEvent("keydown", { key: "y", ctrlKey: true }));
  });
  await expect(page).toHaveURL(/board=20&/);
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
  await paste(page, `#...\n##?# // ${markup}\n`);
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

test("Back and Forward keep what there is to redo", async ({ page }) => {
  await open(page, "#analyse?size=6x8&queue=O");
  for (const key of ["Space", "ArrowRight", "Space"]) await painter(page).press(key);
  await expect(page).toHaveURL(/board=30&/);
  await goToView(page, "Play");
  await goToView(page, "Analyse");
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/board=20&/);
  await page.goBack();
  await expect(painter(page)).toBeHidden();
  await page.goBack();
  await expect(page).toHaveURL(/board=20&/);

  // Between two links, they still go from the one to the other.
  await page.evaluate(() => location.assign("#analyse?size=7x7"));
  await expect(page).toHaveURL(/v=1&size=7x7/);
  await page.goBack();
  await expect(page.locator(".analyse").getByLabel("Width")).toHaveValue("6");
  await button(page, "Redo").click();
  await expect(page).toHaveURL(/board=30&/);
});

test("a reload from another view keeps the position", async ({ page }) => {
  await open(page, "#analyse?size=6x8&queue=OS&bot=dt10");
  await painter(page).press("Space");
  await goToView(page, "Play");
  await page.reload();
  await goToView(page, "Analyse");
  await expect(page).toHaveURL(/size=6x8&board=20&queue=OS&bot=dt10$/);
});

test("a paste keeps the height and the next pieces, and what is lost is told", async ({ page }) => {
  await open(page, "#analyse?size=10x12&queue=TSZ");
  await paste(page, "v115@vhAkJm");
  await expect(page).toHaveURL(/size=10x12&queue=ZSZ&/);
  await paste(page, "#....###");
  await expect(page).toHaveURL(/size=8x12&board=87&queue=ZSZ&/);
  await expect(page.locator(".notes")).toHaveText("The board is now 8x12.");
  await page.locator(".analyse").getByLabel("Width").selectOption("6");
  await expect(page.locator(".notes")).toHaveText(/^Filled cells are cut off \(2\)/);
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/size=8x12&board=87&/);
  await expect(page.locator(".notes")).toHaveCount(0);
});

test("a fumen's link keeps its hold, whatever keys another site has added", async ({ page }) => {
  await open(page, `#analyse?fumen=${QUIZ}&utm_source=chat`);
  await expect(page).toHaveURL(/rules=modern&.*queue=OSTZL&hold=I&/);
  await expect(page.locator(".notes")).toContainText("opens under modern rules");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("next pieces are typed where the caret is", async ({ page }) => {
  await open(page, "#analyse?size=6x8&queue=T");
  const next = page.getByLabel("Next", { exact: true });
  await next.pressSequentially("szl");
  await next.press("Home");
  await page.keyboard.type("io");
  await expect(page).toHaveURL(/queue=TIOSZL&/);
  await next.blur();
  await expect(next).toHaveValue("IOSZL");
});

test("a clicked placement stays chosen under a passing mouse", async ({ page }) => {
  await open(page, "#analyse");
  const row = (rank: number) => page.locator(".move[role=option]").nth(rank);
  await row(2).click();
  await row(1).hover();
  await expect(row(2)).toHaveAttribute("aria-selected", "true");
  await row(2).click();
  await row(1).hover();
  await expect(row(1)).toHaveAttribute("aria-selected", "true");
});

test("a slow model shows no old answer, and holds up nothing else", async ({ page }) => {
  const arrive = await delayModels(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "#analyse");
  const bot = page.getByLabel("Bot", { exact: true });
  await expect(reason(page)).toBeVisible();
  await bot.selectOption("survivor");
  await expect(page.getByText("Fetching the bot's model")).toBeVisible();
  await expect(reason(page)).toBeHidden();

  await goToView(page, "Learn");
  await button(page, "Next piece").click();
  await expect(page.getByText("Piece 2, step 1 of")).toBeVisible();
  await goToView(page, "Analyse");
  await bot.selectOption("dt20");
  await expect(page.locator(".results")).toHaveAttribute("aria-busy", "false");
  await bot.selectOption("survivor");
  arrive();
  await expect(reason(page)).toContainText("risk");
  await expect(reason(page)).toBeVisible();
});

test("a model that did not come can be tried again", async ({ page, context }) => {
  await context.route("**/*.model", (route) => route.abort());
  await open(page, "#analyse?size=10x20&bot=survivor");
  await expect(page.locator(".results")).toContainText("cannot be fetched");
  await context.unroute("**/*.model");
  await button(page, "Try again").click();
  await expect(reason(page)).toContainText("risk");
});

test("a complaint goes once the reader has moved on", async ({ page }) => {
  await open(page, "#analyse?size=6x8");
  for (const moveOn of [
    () => painter(page).press("Space"),
    () => page.keyboard.press("Control+z"),
    () => button(page, "Save SVG").press("Enter"),
    () => button(page, "ID: Bahasa Indonesia").click(),
  ]) {
    await button(page, "Fumen").press("Enter");
    await expect(page.getByRole("alert")).toBeVisible();
    await moveOn();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("the rows to go outlast a paste, a clear and another goal", async ({ page }) => {
  await open(page, "#analyse?rules=modern&goal=sprint&to_go=4");
  await paste(page, "###.######");
  await expect(page).toHaveURL(/goal=sprint&to_go=4&.*board=3bf/);
  await button(page, "Clear").click();
  for (const goal of ["attack", "sprint"]) await page.getByLabel("Goal").selectOption(goal);
  await expect(page).toHaveURL(/goal=sprint&to_go=4&size=10x20&queue/);
});

test("a reload keeps what the rules in view have no use for", async ({ page }) => {
  const rest = "queue=TS&hold=I&b2b=1&chain=5&combo=2&incoming=4";
  await open(page, `#analyse?rules=tetrio&goal=sprint&to_go=3&${rest}`);
  await page.getByRole("radio", { name: "Classic" }).check();
  await expect(page).toHaveURL(/queue=TS&bot=priority$/);
  await page.reload();
  await page.getByRole("radio", { name: "TETR.IO" }).check();
  await expect(page).toHaveURL(new RegExp(`goal=sprint&to_go=3&size=10x20&${rest}&`));
});
