import { expect, inBrowser, nativeJson, open, test, trial } from "./support";

// One move that differed would change where a game ends, or what it sends.
const RUNS = [
  { size: "15x20", bot: "priority", games: 100 },
  { size: "10x10", bot: "dt20", games: 20 },
  { size: "20x6", bot: "dellacherie", games: 5 },
  { size: "10x6", bot: "survivor", games: 20 },
  { size: "8x8", bot: "priority", games: 10, preview: 2 },
  { size: "10x20", bot: "striker", games: 2, maxPieces: 60, modern: true },
];

test("the browser and the native program play the same games from one seed", async ({ page }) => {
  await open(page, "#play");
  for (const { size, bot, modern, ...rest } of RUNS) {
    const games = trial(size, { name: bot }, { seed: 2026, ...rest }, modern);
    const rules = modern ? "--rules modern" : `--preview ${games.preview}`;
    const [expected] = nativeJson(
      `simulate --size ${size} --bot ${bot} --games ${games.games} --seed 2026 --max-pieces ${games.maxPieces} ${rules}`,
    ).results;
    expect(await inBrowser(page, games), bot).toMatchObject({
      pieces: expected.pieces,
      lines: expected.lines,
      attack: expected.attack ?? 0,
    });
  }
});

test("the kernel uses WebAssembly SIMD", async ({ page }) => {
  await open(page, "#play");
  expect((await inBrowser(page, trial("10x10", { name: "dellacherie" }, {}))).kernel).toBe(
    "simd128",
  );
});
