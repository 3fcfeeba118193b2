// Rules that the page has never heard of work from their text alone.

import { readFileSync } from "node:fs";
import {
  button,
  expect,
  experiment,
  figure,
  followHint,
  inBrowser,
  nativeJson,
  open,
  openGame,
  press,
  saved,
  test,
  well,
} from "./support";

const RULES = "modern,hold=no,attack=1/2/3/5";
const LABEL = "Modern (hold=no, attack=1/2/3/5)";

/** What a clear with no spin and no chain sends. Each is one more than under the usual table. */
const SENT: Record<string, number> = { Single: 1, Double: 2, Triple: 3, Quad: 5 };

test("changed rules from a link are played, saved and reviewed", async ({ page }) => {
  await openGame(page, `rules=${RULES}&mode=versus&seed=1`);
  await expect(page).toHaveURL(new RegExp(`v=1&rules=${RULES}&mode=versus&level=1&seed=1$`));
  await expect(page.locator(".options option:checked").first()).toHaveText(
    `${LABEL}: versus a bot`,
  );
  await expect(page.locator(".hold")).toHaveCount(0);
  await expect(page.locator(".keys")).toContainText("Turn back");
  await expect(page.locator(".keys")).not.toContainText("Hold");
  const pieces = async () => [
    await well(page).innerHTML(),
    await page.locator(".next").innerHTML(),
  ];
  const before = await pieces();
  await press(page, "c");
  expect(await pieces()).toEqual(before);

  const sent = async () => Number(await figure(page, "sent").textContent());
  for (let expected: number | undefined; expected === undefined; ) {
    const sentBefore = await sent();
    await followHint(page);
    expected = SENT[`${await page.locator(".clear").textContent()}`];
    if (expected) expect((await sent()) - sentBefore).toBe(expected);
  }
  await expect(page.locator(".opponent .pending")).toBeAttached();

  await press(page, "p");
  await page.reload();
  const recent = page.locator(".recent li");
  await expect(recent).toContainText(`${LABEL}: versus a bot · On the board`);
  const file = await saved(page, "Save replay");
  const replay = JSON.parse(readFileSync(file, "utf8"));
  expect([replay.rules, replay.inputs.includes("H")]).toEqual([RULES, false]);

  await recent.getByRole("button", { name: "Review" }).click();
  for (const [at, move] of nativeJson("review", file).moves.entries()) {
    await page.getByRole("slider", { name: "Review" }).fill(String(at));
    await expect(page.locator(".verdict p")).toHaveText(move.reason);
  }
  await page.getByRole("link", { name: "Analyse this position" }).click();
  await expect(page.getByRole("radio", { name: LABEL })).toBeChecked();
  await expect(page.getByRole("combobox", { name: "Combo" })).toBeVisible();
  await expect(page.getByRole("combobox", { name: "Hold" })).toHaveCount(0);
  const overflow = (part: Element) => part.scrollWidth - part.clientWidth;
  expect(await page.locator(".rule-sets").evaluate(overflow)).toBe(0);
  await page.goBack();
  await button(page, "Play on from here").click();
  await expect(page).toHaveURL(new RegExp(`rules=${RULES}&mode=versus`));
});

test("changed rules reach the workers whole", async ({ page }) => {
  await open(page, "#play");
  const games = experiment("10x20", { name: "dt20" }, { games: 2, maxPieces: 200 }, RULES);
  const [{ pieces, lines, attack }] = nativeJson(
    `simulate --rules ${RULES} --bot dt20 --games 2 --max-pieces 200`,
  ).results;
  expect(await inBrowser(page, games)).toMatchObject({ pieces, lines, attack });
});
