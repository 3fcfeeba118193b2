// Measures and prints. It fails only if the two sides did not play the same games.

import type { Page } from "@playwright/test";
import {
  button,
  expect,
  experiment,
  firstLoad,
  inBrowser,
  nativeJson,
  open,
  test,
} from "./support";

const ROUNDS = 7;

function spread(values: number[]): string {
  const [least, middle, most] = [0, (values.length - 1) >> 1, values.length - 1].map((at) =>
    values.toSorted((a, b) => a - b)[at]?.toFixed(2),
  );
  return `${middle} (${least} to ${most})`;
}

/** Counts frames for five seconds. */
async function frames(page: Page, what: string): Promise<void> {
  const gaps = await page.evaluate(async () => {
    const frame = () => new Promise<number>(requestAnimationFrame);
    const times = [await frame()];
    while (Number(times.at(-1)) - Number(times[0]) < 5000) times.push(await frame());
    return times.slice(1).map((time, at) => time - Number(times[at]));
  });
  const seconds = gaps.reduce((all, gap) => all + gap) / 1000;
  console.log(
    `${what}: ${(gaps.length / seconds).toFixed(1)} frames a second, the longest ${Math.max(...gaps).toFixed(0)} ms`,
  );
}

test("size", async ({ page, baseURL }) => {
  const sizes = await firstLoad(page, baseURL);
  console.log(
    sizes,
    `in all ${Object.values(sizes).reduce((all, size) => all + size)} bytes under gzip`,
  );
});

test("speed", async ({ page }) => {
  await open(page, "#play");
  for (const [bot, games, maxPieces] of [
    ["priority", 10_000, 100_000],
    ["dellacherie", 40, 100_000],
    ["dt20", 30, 100_000],
    ["survivor", 4, 50_000],
  ] as const) {
    const speeds: [number, number][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const [own] = nativeJson(
        `simulate --size 10x20 --bot ${bot} --games ${games} --max-pieces ${maxPieces} --threads 1`,
      ).results;
      const web = await inBrowser(page, experiment("10x20", { name: bot }, { games, maxPieces }));
      expect(web.lines).toBe(own.lines);
      speeds.push([web.pieces / web.seconds, own.pieces_per_second]);
    }
    console.log(
      `${bot}: ${spread(speeds.map(([web]) => web / 1e6))} million pieces a second, ${spread(speeds.map(([web, own]) => web / own))} of native`,
    );
  }
});

test("frames", async ({ page }) => {
  await open(page);
  const pace = page.getByRole("slider", { name: "Pace" });
  await pace.press("End");
  await frames(page, "The lesson at its fastest");
  await pace.fill("2");
  await page.getByRole("button", { name: /Add the survivor/ }).click();
  await pace.scrollIntoViewIfNeeded();
  await frames(page, "The lesson at its usual pace, with simulations running");
  await page.reload();
  await open(page, "#play?mode=versus&seed=1");
  await page.getByRole("slider", { name: "The bot's pieces a second" }).fill("10");
  await button(page, "Start").click();
  const counted = frames(page, "Versus a bot at ten pieces a second");
  for (let press = 0; press < 50; press++)
    await page.keyboard.press(["ArrowLeft", "x", "ArrowRight"][press % 3] ?? "", { delay: 100 });
  await counted;
});
