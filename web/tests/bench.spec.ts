// The reader's bot is never lost, and the rest of the page follows it.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, editor, expect, goToView, open, openEditor, sample, test } from "./support";

const botFile = (name: string, holes: number): string => `# ${name}\n[weights]\nholes = ${holes}\n`;
const linkTo = (file: string): string => `#learn?${new URLSearchParams({ bot_file: file })}`;
const inLab = (page: Page, label: string) =>
  page.locator(".lab").getByLabel(label, { exact: true });
const botMenu = (page: Page) => page.getByLabel("Bot", { exact: true });
const ranked = (page: Page) => page.locator(".move[role=option] .name").first();

/** Goes back through the earlier files until it comes round. */
async function everyFile(page: Page): Promise<string[]> {
  const files: string[] = [];
  for (let file = await editor(page).inputValue(); !files.includes(file); ) {
    files.push(file);
    await button(page, "Back to the file before").click();
    await expect(editor(page)).not.toHaveValue(file);
    file = await editor(page).inputValue();
  }
  return files;
}

test("a bot that was brought back outlives a link, and so does the one it replaced", async ({
  page,
}) => {
  const [first, second, linked] = [
    botFile("first", -1),
    botFile("second", -2),
    botFile("link", -3),
  ];
  await openEditor(page);
  await editor(page).fill(first);
  await expect(page.locator(".lab .marked")).toContainText(/holes -1 .*300 games/);
  await editor(page).fill(second);
  await page.getByRole("listitem").filter({ hasText: "holes -1" }).getByRole("button").click();
  await expect(editor(page)).toHaveValue(first);
  await open(page, linkTo(linked));
  await expect(editor(page)).toHaveValue(linked);
  await page.reload();
  expect(await everyFile(page)).toEqual([linked, first, second]);
});

test("no number of links pushes a bot out", async ({ page }) => {
  await openEditor(page);
  await editor(page).fill(botFile("mine", -1));
  for (let link = 0; link < 22; link++) {
    await open(page, linkTo(botFile(`${link}`, -2)));
    await expect(editor(page)).toHaveValue(botFile(`${link}`, -2));
  }
  expect((await everyFile(page)).at(-1)).toBe(botFile("mine", -1));
});

test("two tabs keep a bot each, and a later visit has both", async ({ page, context }) => {
  const [own, others] = [botFile("own", -1), botFile("other", -2)];
  const other = await context.newPage();
  await openEditor(other);
  await openEditor(page);
  await editor(page).fill(own);
  await editor(other).fill(others);
  await inLab(page, "Width").selectOption("6");
  await page.reload();
  await expect(editor(page)).toHaveValue(own);
  await other.close();
  const later = await context.newPage();
  await open(later);
  expect(await everyFile(later)).toEqual([others, own]);
});

test("the method, the order, the weights and the size outlive a reload", async ({ page }) => {
  await open(page);
  await button(page, "Move new holes up").click();
  const order = await page.locator(".order span").allTextContents();
  await page.getByRole("radio", { name: "Weights" }).check();
  await page.getByRole("slider", { name: "Holes" }).fill("-2.5");
  await inLab(page, "Width").selectOption("6");
  for (const visit of [page, await page.context().newPage()]) {
    await (visit === page ? page.reload() : open(visit));
    await expect(visit.getByRole("slider", { name: "Holes" })).toHaveValue("-2.5");
    await expect(inLab(visit, "Width")).toHaveValue("6");
  }
  await page.getByRole("radio", { name: "Priorities" }).check();
  await expect(page.locator(".order span")).toHaveText(order);
});

async function openStored(page: Page, lasting: string, ofTheTab = {}): Promise<void> {
  await open(page);
  await page.evaluate(
    ([bot, ofTheTab]) => {
      localStorage.setItem("balok.bot", bot);
      Object.assign(sessionStorage, ofTheTab);
    },
    [lasting, ofTheTab] as const,
  );
  await page.reload();
}

test("a bot and its tries of version 1 open whole", async ({ page }) => {
  const { file, earlier } = JSON.parse(sample("bot-v1"));
  await openStored(page, sample("bot-v1"), { "balok.tries": sample("tries-v1") });
  const { number, figures } = JSON.parse(sample("tries-v1")).tries.at(-1);
  await expect(page.locator(".lab .chart li").last()).toContainText(
    new RegExp(`Try ${number} .*${figures.mean.toFixed(1)} `),
  );
  expect(await everyFile(page)).toEqual([file, ...earlier]);
});

test("a bot of version 1 opens with its dials, in Analyse too", async ({ page }) => {
  await openStored(page, sample("bot-v1-dials"), { "balok.position": sample("position-v1-lab") });
  await expect(page.getByRole("slider", { name: "Holes" })).toHaveValue("-2.5");
  await expect(inLab(page, "Height")).toHaveValue("8");
  await goToView(page, "Analyse");
  await expect(botMenu(page)).toHaveValue("file");
  await expect(page).toHaveURL(/board=3df&queue=OS&bot_file=.*holes\+=\+-2\.5/);
});

test("damaged settings cost only themselves, and a newer bot is left as it is", async ({
  page,
}) => {
  const bot = JSON.parse(sample("bot-v1"));
  const damage = { order: ["x"], weights: { holes: "x" }, size: "99x99", method: 7 };
  await openStored(page, JSON.stringify({ ...bot, ...damage }));
  await expect(editor(page)).toHaveValue(bot.file);
  await expect(inLab(page, "Width")).toHaveValue("10");

  const newer = JSON.stringify({ ...bot, version: 2 });
  await openStored(page, newer);
  await page.getByRole("radio", { name: "Bot file" }).check();
  await expect(editor(page)).toHaveAccessibleDescription(/would not store/);
  expect(await page.evaluate(() => localStorage.getItem("balok.bot"))).toBe(newer);
});

test("a picture is no bot file, and changes nothing", async ({ page }) => {
  await openEditor(page);
  await editor(page).fill(botFile("mine", -1));
  const buffer = readFileSync("../docs/figures/web.png");
  await page.locator(".lab [type=file]").setInputFiles({ name: "a.toml", mimeType: "", buffer });
  await expect(page.getByRole("alert")).toContainText("not a text file");
  await expect(editor(page)).toHaveValue(botFile("mine", -1));
});

test("a slip of TOML is told in Indonesian alone", async ({ page }) => {
  await openEditor(page);
  await editor(page).fill("[weights\nholes = -1\n");
  await page.getByRole("button", { name: /Bahasa/ }).click();
  await expect(editor(page)).toHaveAccessibleDescription(
    "Baris 1: penulisan TOML di sini salah (ada kurung yang belum ditutup)",
  );
});

test("the lesson's chapters speak of the bot that it shows", async ({ page }) => {
  const text = page.locator(".chapters p");
  await open(page);
  await button(page, "3 Priorities").click();
  await expect(text).toContainText("The usual order is");
  await button(page, "Move new holes up").click();
  await expect(text).toContainText(/Your bot's order is: [^,]+, new holes, /);
  await page.getByRole("radio", { name: "Bot file" }).check();
  await page.reload();
  for (const chapter of ["3 Weights", "5 Winners"]) {
    await button(page, chapter).click();
    await expect(text).toContainText("sum");
    await expect(text).not.toContainText(/same priorities|asked in order/);
  }
});

test("Analyse ranks with the lab's bot as it is now", async ({ page }) => {
  const byHeight = (weight: number): string => `[weights]\nlanding_height = ${weight}\n`;
  const edit = async (file: string): Promise<void> => {
    await goToView(page, "Learn");
    await editor(page).fill(file);
    await goToView(page, "Analyse");
  };
  await open(page, "#analyse?size=6x8&board=20-20-20&queue=O");
  await goToView(page, "Learn");
  await page.getByRole("radio", { name: "Bot file" }).check();
  await editor(page).fill(byHeight(-1));
  await button(page, "Use in Analyse").click();
  await expect(ranked(page)).toContainText("column 1");
  await edit(byHeight(1));
  await expect(ranked(page)).toContainText("column 0");

  // A mistake ranks nothing, and costs no position.
  await edit("[weights]\nhole = 1\n");
  await page.reload();
  await expect(page.locator(".results")).toContainText("did you mean `holes`");
  await edit(byHeight(-1));
  await expect(ranked(page)).toContainText("column 1");

  await open(page, `#analyse?${new URLSearchParams({ bot_file: byHeight(2) })}`);
  await expect(botMenu(page).locator(":checked")).toHaveText("the file in the link");
});
