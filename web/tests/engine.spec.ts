import { expect, experiment, inBrowser, nativeJson, open, test } from "./support";

// One move that differed would change where a game ends, or what it sends.
const RUNS = [
  { size: "15x20", bot: "priority", games: 100 },
  { size: "10x10", bot: "dt20", games: 20 },
  { size: "20x6", bot: "dellacherie", games: 5 },
  { size: "10x6", bot: "survivor", games: 20 },
  { size: "8x8", bot: "priority", games: 10, preview: 2 },
  { size: "10x20", bot: "striker", games: 2, maxPieces: 60, rules: "modern" },
];

test("the browser and the native program play the same games from one seed", async ({ page }) => {
  await open(page, "#play");
  for (const { size, bot, rules, ...rest } of RUNS) {
    const games = experiment(size, { name: bot }, { seed: 2026, ...rest }, rules);
    const flags = rules ? `--rules ${rules}` : `--preview ${games.preview ?? 0}`;
    const [expected] = nativeJson(
      `simulate --size ${size} --bot ${bot} --games ${games.games} --seed 2026 --max-pieces ${games.maxPieces} ${flags}`,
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
  expect((await inBrowser(page, experiment("10x10", { name: "dellacherie" }, {}))).kernel).toBe(
    "simd128",
  );
});
