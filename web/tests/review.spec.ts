import type { Page } from "@playwright/test";
import {
  button,
  delayModels,
  expect,
  expectPhase,
  native,
  nativeJson,
  openGame,
  press,
  saved,
  test,
  topOut,
} from "./support";

const heading = (page: Page) => page.locator(".verdict h2");

async function reviewALostGame(page: Page, query: string): Promise<string> {
  await openGame(page, query);
  await press(page, "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  await topOut(page);
  await press(page, "Enter");
  await expect(page.locator(".review")).toHaveAttribute("aria-busy", "false");
  return saved(page, "Save replay");
}

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 360, height: 640 },
]) {
  test(`no button of a review moves from move to move, ${viewport.width} wide`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const { moves } = nativeJson("review", await reviewALostGame(page, "mode=sprint&seed=7"));
    const places = () =>
      page
        .locator(".review :is(button, a, input)")
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top + scrollY));
    const first = await places();
    for (let move = 2; move <= moves.length; move++) {
      await button(page, "Next move").click();
      await expect(heading(page)).toContainText(`Move ${move} of`);
      expect(await places()).toEqual(first);
    }
  });
}

test("a review has the terminal's keys", async ({ page }) => {
  const moves: { grade: string }[] = nativeJson(
    "review",
    await reviewALostGame(page, "seed=7"),
  ).moves;
  const [first, second] = moves.flatMap(({ grade }, at) =>
    at > 0 && /mistake|blunder/.test(grade) ? at + 1 : [],
  );
  for (const focus of [page.getByRole("slider", { name: "Review" }), page.locator("main")]) {
    for (const [key, move] of [
      ["End", moves.length],
      ["ArrowLeft", moves.length - 1],
      ["Home", 1],
      ["ArrowDown", first],
      ["n", second],
      ["ArrowUp", first],
      ["n", second],
      ["b", first],
      ["ArrowRight", Number(first) + 1],
    ] as const) {
      await focus.press(key);
      await expect(heading(page), key).toContainText(`Move ${move} of`);
    }
  }
  await press(page, "m");
  await expect(page.locator(".review .zero").first()).toBeAttached();
  await press(page, "q");
  await expectPhase(page, "over");

  // Enter opens the review, and only a second press plays on.
  await page.keyboard.down("Enter");
  await expect(heading(page)).toContainText("Move 1 of");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await press(page, "ArrowRight");
  await expect(heading(page)).toContainText("Move 2 of");
  await press(page, "Enter");
  await expectPhase(page, "ready");
});

test("after playing on, the menu and the address name that game", async ({ page }, info) => {
  const file = await reviewALostGame(page, "mode=sprint&level=3&seed=7");
  await openGame(page, "speed=3&seed=1");
  await page.locator("[type=file]").setInputFiles(file);
  await button(page, "Play on from here").click();
  await expect(page).toHaveURL(/#play\?v=1&mode=sprint&level=3&seed=7$/);
  await expect(page.getByLabel("Game", { exact: true })).toHaveValue("sprint");
  await expect(page.getByLabel("Level")).toHaveValue("3");

  // A link deals only a seed's first game.
  native("match dt20 priority --games 3 --max-pieces 5 --replays", info.outputPath("games"));
  await page.locator("[type=file]").setInputFiles(info.outputPath("games/game-0002-b.json"));
  await button(page, "Play on from here").click();
  await expect(page).toHaveURL(/#play$/);
  await expect(page.getByLabel("Game", { exact: true })).toHaveValue("versus");
  await expect(page.getByText("no link gives its pieces")).toBeVisible();
});

test("a review opens before its coach's model has come", async ({ page }) => {
  const arrive = await delayModels(page);
  await openGame(page, "seed=1");
  await press(page, "Space");
  await button(page, "Review").click();
  await expect(page.locator(".verdict")).toContainText("Move 1 of 1 Thinking");
  arrive();
  await expect(page.locator(".grade")).toBeVisible();
});
