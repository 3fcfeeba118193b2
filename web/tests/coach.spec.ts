// The coach's words, plans and goal. The terminal's JSON says what they are to be.

import { writeFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { button, expect, nativeJson, open, openGame, press, saved, test, well } from "./support";

/** A perfect clear's opener, whose last four pieces are to come. */
const OPENER = ["###.....##", "###....###", "###...####", "###....###"];

const boardOf = (rows: string[]): string =>
  rows
    .map((row) => Number.parseInt(row.replaceAll("#", "1").replaceAll(".", "0"), 2).toString(16))
    .join("-");

function explain(rows: string[], flags: string) {
  const file = test.info().outputPath("board.txt");
  writeFileSync(file, rows.join("\n"));
  return nativeJson(`explain --rules modern ${flags}`, file);
}

const stepper = (within: Locator) => within.locator(".stepper [role=status]");
const reason = (page: Page) => page.locator(".reason p").first();

test("Analyse plays for the goal that is chosen, and its link keeps that", async ({ page }) => {
  const rows = ["##.#######", "#######.##", "#.########"];
  await open(page, `#analyse?rules=modern&board=${boardOf(rows)}&queue=JTLOSZ`);
  await expect(page.getByLabel("Goal")).toHaveValue("attack");
  for (const goal of ["sprint", "dig", "points", "attack"]) {
    await page.getByLabel("Goal").selectOption(goal);
    await expect(page).toHaveURL(goal === "attack" ? /modern&size/ : new RegExp(`&goal=${goal}&`));
    await page.reload();
    const flags = `--piece J --next TLOSZ --goal ${goal}`;
    await expect(reason(page)).toHaveText(explain(rows, flags).reason);
  }
  await page.getByRole("radio", { name: "Classic" }).check();
  await expect(page.getByLabel("Goal")).toHaveCount(0);
});

test("a game's goal and its rows to go come with a position of its review", async ({ page }) => {
  await openGame(page, "mode=dig&seed=3");
  const toGo = `${await page.locator("[data-figure=to-go]").textContent()}`;
  await press(page, "Space");
  await button(page, "Review").click();
  await expect(page.locator(".stakes")).toContainText(`To go: ${toGo}`);
  await page.getByRole("link", { name: "Analyse this position" }).click();
  await expect(page.getByLabel("Goal")).toHaveValue("dig");
  await expect(page.getByLabel("Rows to go")).toHaveValue(toGo);
});

test("Analyse steps through a perfect clear, and tells what the bot does with it", async ({
  page,
}) => {
  const perfect = page.locator(".plan");
  // A bot that sees one move passes the first of these over, and happens on the second.
  for (const [hold, piece, next] of [
    ["S", "J", "ITZLOS"],
    ["I", "Z", "TLJOS"],
  ]) {
    const pieces = `queue=${piece}${next}&hold=${hold}`;
    await open(page, `#analyse?rules=modern&board=${boardOf(OPENER)}&${pieces}&bot=dt20`);
    const told = explain(OPENER, `--piece ${piece} --next ${next} --hold ${hold} --bot dt20`);
    await expect(perfect.locator("[data-fate]")).toContainText(told.perfect_clear_reason);
  }
  await expect(stepper(perfect)).toContainText("1 of 4");
  await button(page, "On in the plan").click();
  await press(page, ".", ".", ".");
  await expect(stepper(perfect)).toContainText("4 of 4");
  await expect(perfect.locator(".full").first()).toBeVisible();
  await press(page, ",");
  await expect(stepper(perfect)).toContainText("3 of 4");

  await page.getByLabel("Next", { exact: true }).fill("T");
  await expect(perfect).toHaveAttribute("data-perfect", "none");
  await expect(perfect.locator(".board")).toHaveCount(0);
  await open(page, "#analyse?rules=modern&board=387-3cf&queue=SZSZSZSZSZSZS&hold=Z&bot=dt20");
  await expect(perfect).toHaveAttribute("data-perfect", "unknown");
});

for (const [goal, next, hold, said] of [
  ["attack", "JL", "", "sets up a perfect clear with the next two pieces"],
  ["attack", "JLOSZT", "I", "sets up a perfect clear with the next two pieces"],
  ["sprint", "JLOSZT", "I", "starts a plan that passes over a perfect clear in three pieces"],
] as const) {
  test(`what is stepped through is what is exported: ${goal}, next ${next}`, async ({ page }) => {
    const fumen = "v115@9gD8DeF8CeG8BeH8CeC8JeAgH";
    await open(
      page,
      `#analyse?rules=modern&goal=${goal}&queue=T${next}&hold=${hold}&fumen=${fumen}`,
    );
    await expect(reason(page)).toContainText(said);
    const stepped: string[] = [];
    for (let presses = 0; presses < 12; presses++) {
      stepped.push(`${await stepper(page.locator(".plan")).textContent()}`);
      await press(page, ".");
    }
    const steps = [...new Set(stepped)];
    expect(steps[0]).toMatch(/^The plan 1 of \d: T/);
    expect(steps.at(-1)).toMatch(/3 of 3: ., perfect clear/);

    await button(page, "Fumen").click();
    await page.getByLabel("Paste a board").fill(await page.getByLabel("Text to copy").inputValue());
    await button(page, "Load").click();
    await expect(page.getByLabel(`Page (1 to ${steps.length})`)).toBeVisible();
  });
}

test("a perfect clear that garbage would spoil is not stepped through", async ({ page }) => {
  await open(page, "#analyse?rules=tetrio&board=3c0-3c0&queue=OOOSZT&incoming=6&bot=dt20");
  await expect(page.locator(".plan")).toContainText("garbage could rise first");
  await expect(page.locator(".plan .board")).toHaveCount(0);
});

test("striker outlasts a width that it cannot play, and its goal with it", async ({ page }) => {
  await open(page, "#analyse?rules=modern&board=3df&queue=TSZ");
  const [bot, width] = [
    page.getByLabel("Bot", { exact: true }),
    page.locator(".analyse").getByLabel("Width"),
  ];
  await expect(reason(page)).toBeVisible();
  const before = `${await reason(page).textContent()}`;
  await width.selectOption("12");
  await expect(page.locator(".stand-in")).toContainText("dt20");
  await expect(page.getByLabel("Goal")).toBeDisabled();
  await width.selectOption("10");
  await expect(bot).toHaveValue("striker");
  await expect(reason(page)).toHaveText(before);
  await expect(page.getByLabel("Goal")).toBeEnabled();
  await page.getByRole("radio", { name: "Classic" }).check();
  await expect(page.locator(".notes")).toContainText("The bot is now priority");
});

test("a hint's plan is stepped through, and gives way to the game at a move", async ({ page }) => {
  await openGame(page, "mode=sprint&seed=1");
  await press(page, "h");
  const hint = page.locator(".hint");
  await expect(stepper(hint)).toContainText("1 of");
  await expect(hint.locator("[data-word]")).not.toContainText(/rotation|column \d|\d\.\d/);
  await press(page, ".");
  await button(page, "On in the plan").click();
  await expect(stepper(hint)).toContainText("3 of");
  await expect(well(page).locator(".ghost")).toHaveCount(0);

  // Figures may name columns, so the board is numbered while they are in view.
  await expect(hint.locator(".figures div")).toBeHidden();
  await expect(well(page).locator(".indices")).toHaveCount(0);
  await hint.getByText("Figures").click();
  await expect(hint.locator(".figures div")).toContainText(/\d\.\d/, { useInnerText: true });
  await expect(well(page).locator(".indices")).toBeVisible();
  await press(page, "f");
  await expect(hint.locator(".figures div")).toBeHidden();

  await press(page, "ArrowLeft", ".");
  await expect(stepper(hint)).toContainText("1 of");
  await expect(well(page).locator(".ghost, .outline")).toHaveCount(2);
});

test("a review marks the holes, steps through both plans, and folds its figures", async ({
  page,
}) => {
  await openGame(page, "mode=sprint&seed=7");
  await press(page, ...Array(4).fill("ArrowRight"), ...Array(6).fill("Space"));
  await button(page, "Review").click();
  const { moves } = nativeJson("review", await saved(page, "Save replay"));
  await expect(page.locator(".stakes")).toContainText(`Finesse faults: ${moves[0].finesse_faults}`);
  const at = moves.findIndex(({ habit }: { habit: string }) => habit === "holes");
  await page.getByRole("slider", { name: "Review" }).fill(String(at));
  await expect(page.locator(".verdict p")).toHaveText(moves[at].reason);
  const stills = page.locator(".review .still");
  await expect(stills.first().locator(".marks")).toBeVisible();
  await expect(stills.first().getByRole("img")).toHaveAccessibleName(/Marked cells: \d/);

  await press(page, ".");
  await button(page, "On in the plan").click();
  await expect(stills.locator("figcaption")).toHaveText([/Your move 3 of/, /coach's move 3 of/]);
  await expect(page.locator(".figures div")).toBeHidden();
  await expect(stills.locator(".indices")).toHaveCount(0);
  await page.locator(".figures summary").press("Enter");
  await expect(page.locator(".figures div")).toBeVisible();
  await expect(page.locator(".figures div")).toHaveText(moves[at].figures);
  await expect(stills.locator(".indices")).toHaveCount(2);

  await press(page, "ArrowLeft", "ArrowRight");
  await expect(stepper(page.locator(".review"))).toContainText("Plan: 1 of");
});
