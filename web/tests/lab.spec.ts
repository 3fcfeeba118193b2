import { copyFileSync, readFileSync } from "node:fs";
import {
  button,
  editor,
  expect,
  goToView,
  nativeJson,
  open,
  openEditor,
  saved,
  test,
} from "./support";

const TOWERS = '[features]\ntowers = "sum(heights > 3)"\n[weights]\ntowers = -3\nholes = -2\n';

test("a bot file is measured on any size, and the command line repeats the figure", async ({
  page,
}, info) => {
  await openEditor(page);
  await page.locator(".lab").getByLabel("Width").selectOption("6");
  await expect(page.locator(".lab .marked")).toContainText(/rough -0.2.*300 games/);
  await editor(page).fill(TOWERS);
  await expect(page.locator(".lab .marked")).toContainText(/towers -3.*300 games/);
  await expect(page.locator(".lab .chart li").filter({ hasText: "rough" })).toHaveCount(1);
  await expect(page.locator(".lab .difference")).toContainText(
    /on the same pieces: -\d.*more than noise/,
  );
  await page.reload();
  await page.locator(".lab").scrollIntoViewIfNeeded();
  await expect(page.locator(".lab .chart li").filter({ hasText: "rough" })).toHaveCount(1);

  const command = `${await page.locator(".lab code", { hasText: "balok" }).textContent()}`;
  expect(command).toContain("--size 6x10");
  copyFileSync(await saved(page, "Save file"), info.outputPath("mine.toml"));
  const flags = command
    .trim()
    .replace("balok ", "")
    .replace("mine.toml", info.outputPath("mine.toml"));
  const rows = readFileSync(await saved(page, "Save CSV"), "utf8")
    .trim()
    .split("\n");
  expect(rows.at(-1)).toContain('"towers -3, holes -2; towers = sum(heights > 3)",6x10');
  expect(Number(rows.at(-1)?.split(",").at(-3))).toBe(nativeJson(flags).results[0].mean_lines);

  await page.getByRole("listitem").filter({ hasText: "rough -0.2" }).getByRole("button").click();
  await expect(editor(page)).toHaveValue(/# Your own features/);
  await button(page, "Back to the file before").click();
  await expect(editor(page)).toHaveValue(TOWERS);
});

test("a mistake is marked in its place, in the reader's language", async ({ page }) => {
  await openEditor(page);
  await editor(page).fill(`# é 😀\n${TOWERS.replace("heights", "hieghts")}`);
  await expect(page.locator(".editor mark")).toHaveText("hieghts");
  await expect(editor(page)).toHaveAccessibleDescription(/Line 3: .*did you mean `heights`/);
  await page.getByRole("button", { name: /Bahasa/ }).click();
  await expect(editor(page)).toHaveAccessibleDescription(/Baris 3: .*`heights`/);
  await expect(page.locator(".contest")).toBeVisible();
});

test("the bot is watched on its own size, and used in Analyse", async ({ page }) => {
  await openEditor(page);
  await page.locator(".lab").getByLabel("Width").selectOption("20");
  await editor(page).fill(TOWERS.replace("sum(heights > 3)", "heights[18]"));
  await button(page, "Watch it think").click();
  await expect(page.getByRole("img", { name: "A board 20 wide and 10 high" })).toBeInViewport();
  await expect(page.locator(".contest tbody th").first()).toHaveText("Towers");
  await button(page, "Use in Analyse").click();
  await expect(page.getByLabel("Bot", { exact: true })).toHaveValue("file");
  await page.reload();
  await expect(page.getByLabel("Bot", { exact: true })).toHaveValue("file");
  await expect(page.locator(".analyse .results")).toContainText("score");
});

test("the file outlives a reload, and a link brings another without losing it", async ({
  page,
}) => {
  await openEditor(page);
  await editor(page).fill(`${TOWERS}# a+b & <b>`);
  await page.locator(".lab").getByRole("button", { name: "Link" }).click();
  const link = await page.getByLabel("Text to copy").inputValue();
  await editor(page).fill(TOWERS);
  await page.reload();
  await expect(editor(page)).toHaveValue(TOWERS);
  await goToView(page, "Play");
  await page.goto(link);
  await expect(editor(page)).toHaveValue(`${TOWERS}# a+b & <b>`);
  await expect(editor(page)).toBeInViewport();
  await page.reload();
  await button(page, "Back to the file before").click();
  await expect(editor(page)).toHaveValue(TOWERS);
});

test("a stored bot of version 1 opens, and so does a file as Windows saves it", async ({
  page,
}) => {
  const stored = { version: 1, file: TOWERS, size: "8x12", earlier: [], isEdited: true };
  await page.addInitScript(
    (text) => localStorage.setItem("balok.bot", text),
    JSON.stringify(stored),
  );
  await open(page);
  await expect(editor(page)).toHaveValue(TOWERS);
  await expect(page.locator(".lab").getByLabel("Height")).toHaveValue("12");
  const buffer = Buffer.from('\ufeff# é\r\npriorities = ["depth"]\r\n', "utf16le");
  await page.locator(".lab [type=file]").setInputFiles({ name: "a.toml", mimeType: "", buffer });
  await expect(editor(page)).toHaveValue('# é\npriorities = ["depth"]\n');
});

test("a bot that never loses holds up no later try", async ({ page }) => {
  await openEditor(page);
  await page.locator(".lab").getByLabel("Height").selectOption("60");
  await page.locator(".lab").getByLabel("Width").selectOption("32");
  await expect(page.locator(".lab .marked")).toContainText(/long one|stopped alive/);
  await page.locator(".lab").getByLabel("Height").selectOption("4");
  await page.locator(".lab").getByLabel("Width").selectOption("8");
  await expect(page.locator(".lab .marked")).toContainText("300 games");
});

test("figures are saved as PNG, one by one or all in one", async ({ page }) => {
  await open(page, "#analyse");
  const widthOf = (path: string): number => readFileSync(path).readUInt32BE(16);
  expect(widthOf(await saved(page, "Save PNG"))).toBe(1875);
  await page.getByText("Figures for a report").click();
  await expect(page.locator(".series img")).toHaveCount(11);
  expect(widthOf(await saved(page, "PNG: Sweeping rotation 2"))).toBe(1875);
});

test("the lab says why a bot loses, applies the change and takes it back", async ({ page }) => {
  await openEditor(page);
  const written = "# Mine\n[weights]\nlanding_height = -1\n";
  await editor(page).fill(written);
  await button(page, "Why does it lose?").click();
  const diagnosis = page.locator(".diagnosis");
  await expect(diagnosis).toContainText("It covers a cell needlessly on a quarter of its moves.");
  await diagnosis.getByText("The experiments and the positions").click();
  await expect(diagnosis.getByRole("img", { name: /^Better: / }).first()).toBeVisible();

  await button(page, "Apply this change").click();
  await expect(editor(page)).toHaveValue(/^\w+ = -.*\n\w+ = -/m);
  await expect(diagnosis).not.toContainText("It covers");
  await button(page, "Take the change back").click();
  await expect(editor(page)).toHaveValue(written);
  await expect(button(page, "Take the change back")).toHaveCount(0);
});
