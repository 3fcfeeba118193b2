import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import axe from "axe-core";
import {
  button,
  dropFile,
  expect,
  expectPhase,
  firstLoad,
  MATCH,
  open,
  press,
  test,
  topOut,
} from "./support";

/** Each view with something on it. */
async function* everyView(page: Page): AsyncGenerator<string> {
  await open(page);
  await page.locator(".beyond").scrollIntoViewIfNeeded();
  await expect(page.locator(".trap .still")).toHaveCount(3);
  yield "learn";
  await page.locator(".puzzle-board").focus();
  await press(page, ...Array(4).fill("ArrowDown"));
  await expect(page.locator(".puzzle .still")).toHaveCount(3);
  yield "puzzle";
  await open(page, "#analyse?rules=modern&board=40-38f-3df&queue=OST");
  await expect(page.locator(".plan .still")).toHaveCount(1);
  yield "analyse";
  await open(page, "#analyse?rules=modern&goal=sprint&board=383-387-38f-387&queue=ZTLJOS&hold=I");
  await expect(page.locator("[data-perfect=found] .still")).toBeVisible();
  yield "perfect clear";
  await open(page, "#play?mode=versus&seed=1");
  await expect(page.locator(".opponent")).toBeVisible();
  for (const key of ["Space", "h"]) await page.locator("[data-phase]").press(key);
  await expect(page.locator("[data-keys]")).toBeVisible();
  yield "play";
  await page.getByRole("button", { name: /^(Review|Ulas)$/ }).click();
  await expect(page.locator(".grade")).toBeVisible();
  yield "review";
  await page.keyboard.press("Escape");
  await topOut(page);
  await page.keyboard.press("Enter");
  await expect(page.locator(".summary .primary")).toBeVisible();
  yield "summary";
  await press(page, "d", "Space");
  await expectPhase(page, "objection");
  await press(page, "f");
  yield "drill";
  await dropFile(page, "match.ttrm", readFileSync(MATCH, "utf8"));
  await expect(page.locator(".rounds")).toBeVisible();
  yield "rounds";
  await page.locator(".rounds .primary").click();
  await page.locator(".report fieldset button").last().click();
  await expect(page.locator(".timeline").first()).toBeVisible({ timeout: 60_000 });
  yield "report";
}

test("the first load is under 1 MB compressed, and has no model", async ({ page, baseURL }) => {
  const sizes = await firstLoad(page, baseURL);
  expect(Object.keys(sizes).join(" ")).toMatch(/\.wasm/);
  expect(Object.keys(sizes).join(" ")).not.toMatch(/\.model/);
  expect(Object.values(sizes).reduce((all, size) => all + size)).toBeLessThan(1_000_000);
});

for (const [colorScheme, locale, width] of [
  ["light", "en-GB", 1280],
  ["dark", "id-ID", 360],
] as const) {
  test.describe(`${colorScheme}, ${locale}, ${width} pixels`, () => {
    test.use({ colorScheme, locale, viewport: { width, height: 800 }, reducedMotion: "reduce" });

    test("every view fits the width and passes the accessibility rules", async ({ page }) => {
      for await (const view of everyView(page)) {
        await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
        expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(width);
        await page.evaluate(axe.source);
        const { violations }: axe.AxeResults = await page.evaluate("axe.run()");
        expect(
          violations.map(
            ({ id, nodes }) => `${view}: ${id} at ${nodes.map((node) => node.target).join("; ")}`,
          ),
        ).toEqual([]);
      }
    });
  });
}

test("settings of version 1 open, and changes are kept", async ({ page }) => {
  await open(page, "#play");
  await page.evaluate(
    (text) => localStorage.setItem("balok.settings", text),
    readFileSync("tests/samples/settings-v1.json", "utf8"),
  );
  await page.reload();
  await expect(page.getByRole("slider", { name: "Jeda sebelum berulang" })).toHaveValue("120");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "EN: English").click();
  await page.locator("[data-phase]").press("Space");
  await page.keyboard.press("p");
  await page.reload();
  await button(page, "Review").click();
  await expect(page.getByRole("heading", { name: "Move 1 of 1" })).toBeVisible();
});

test("blocked storage breaks nothing", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await open(page, "#play");
  await page.locator("[data-phase]").press("Space");
  await button(page, "ID: Bahasa Indonesia").click();
  await expect(page.locator(".banner").getByText("Dijeda")).toBeVisible();
});

test("a page whose engine cannot be fetched says so", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("cannot start");
});

test("a page whose script does not come says so", async ({ page }) => {
  await page.route("**/assets/index-*.js", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("cannot start");
});

test("a page that is opened as a file says how to serve it", async ({ context }) => {
  const page = await context.newPage();
  await page.goto(pathToFileURL(resolve("dist/index.html")).href);
  await expect(page.getByRole("alert")).toContainText(/python3 -m http\.server.*dari berkas/s);
  await expect(page.getByText("Balok is loading")).toHaveCount(0);
});

test("every message that the page names exists", () => {
  const messages = readFileSync("../crates/balok-web/locales/en.ftl", "utf8");
  const files = readdirSync("src", { recursive: true, encoding: "utf8" }).filter((file) =>
    /\.tsx?$/.test(file),
  );
  const named = files.flatMap((file) => [
    ...readFileSync(`src/${file}`, "utf8").matchAll(/(?:say|complain)\(\s*"([^"]+)"/g),
  ]);
  expect(named.length).toBeGreaterThan(50);
  expect(named.map(([, id]) => id).filter((id) => !messages.includes(`\n${id} =`))).toEqual([]);
});
