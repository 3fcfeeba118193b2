import { button, expect, nativeJson, open, test } from "./support";

test("the algorithm is running, and can be stepped both ways", async ({ page }) => {
  await open(page);
  const step = page.locator(".contest h2");
  await expect(step).toHaveText(/Sweeping rotation 0: column [2-9]/);
  await button(page, "Start again").click();
  await expect(step).toHaveText("Sweeping rotation 0: column 0");
  await button(page, "Step forward").click();
  await expect(step).toHaveText("Sweeping rotation 0: column 1");
  await button(page, "Next piece").click();
  await expect(page.getByText("Piece 2, step 1 of")).toBeVisible();
  await button(page, "Step back").click();
  await expect(step).toHaveText(/^Chosen/);
  await expect(page.locator(".winners li")).toHaveCount(4);
});

test("the lesson's game says why it ends, and then starts again", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  await button(page, "Next piece").evaluate(async (next: HTMLElement) => {
    while (document.querySelector(".contest")) {
      next.click();
      await new Promise((drawn) => setTimeout(drawn));
    }
  });
  await expect(page.locator(".theatre p.card")).toContainText("fits nowhere");
  await button(page, "Run").click();
  await expect(page.getByText(/Piece 1, step [2-9]/)).toBeVisible();
});

test("each chapter shows its part of the search", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  await expect(button(page, "Run")).toBeVisible();
  await expect(page.locator(".contest h2")).toHaveText("Sweeping rotation 0: column 0");
  const digits = async (look: string) => (await page.locator(look).allTextContents()).join("");
  expect([await digits(".zero"), await digits(".one")]).toEqual(["0".repeat(253), "1".repeat(47)]);
  await button(page, "3 Priorities").click();
  await expect(page.locator(".contest td.wins")).toHaveCount(1);
  await button(page, "4 Turn").click();
  await expect(page.locator(".contest h2")).toHaveText(/wins rotation 0/);
  await button(page, "5 Winners").click();
  await expect(page.locator(".contest h2")).toHaveText("Comparing the rotations' winners");
  await button(page, "Next piece").click();
  await button(page, "Step back").click();
  await expect(page.locator(".contest h2")).toHaveText("Chosen: rotation 3, column 8");
  await expect(page.locator(".contest tr:has(td.wins)")).toContainText("New holes");
  await expect(page.locator(".theatre .board .outline")).toHaveCount(1);
  await expect(page.locator(".contest")).toContainText("Depth (sum of its row numbers)");
});

test("a new order or weight is measured, with the terminal's figures", async ({ page }) => {
  const mean = (flags: string): number =>
    nativeJson(`simulate --size 10x10 --games 300 ${flags}`).results[0].mean_lines;
  await open(page);
  const latest = page.locator(".lab .marked");
  await page.locator(".lab").scrollIntoViewIfNeeded();
  await expect(latest).toContainText("300 games");
  await button(page, "Move new holes up").click();
  await expect(latest).toContainText(
    `${mean("--priorities lines,new_holes,near_full,depth").toFixed(1)} `,
  );
  await page.getByRole("radio", { name: "Weights" }).check();
  await expect(latest).toContainText("300 games");
  await expect(latest.locator("b")).toHaveText(
    Math.round(mean("--bot dellacherie")).toLocaleString("en"),
  );
  await page.getByRole("slider", { name: "Holes" }).fill("2");
  await expect(latest).toContainText(/, 2, .*300 games/);
  await expect(page.locator(".lab .chart li")).toHaveCount(4);
});

test("it ends on lookahead, the survivor and the optimum", async ({ page, context }) => {
  await open(page);
  await page.locator(".beyond").scrollIntoViewIfNeeded();
  await expect(page.locator(".trap .still").nth(0).locator(".full")).toHaveCount(2);
  await expect(page.locator(".trap .still").nth(2).locator(".full")).toHaveCount(4);
  await expect(page.getByRole("listitem").filter({ hasText: "The best possible" })).toContainText(
    "12.51",
  );

  await context.route("**/*.model", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: /Add the survivor/ }).click();
  await expect(page.getByRole("alert")).toContainText("model cannot be fetched");
  await page.getByRole("button", { name: /Add the survivor/ }).click();
  await expect(page.locator(".chart .marked").filter({ hasText: "survivor" })).toContainText(
    /\d\d,\d\d\d/,
  );
  await expect(page.getByRole("alert")).toHaveCount(0);
});
