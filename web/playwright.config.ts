import { defineConfig } from "@playwright/test";

const PORT = 4178;

/** Not the root, since the site has to work from any folder. */
const FOLDER = "/school/balok/";

export default defineConfig({
  testDir: "tests",
  forbidOnly: true,
  // The tests mostly wait, so two keep two cores busy. The benchmark is one file, and so runs alone.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${PORT}${FOLDER}`,
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: process.env.CHROMIUM || undefined },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "bench", testMatch: "*.bench.ts", timeout: 600_000 },
  ],
  webServer: { command: `npm run serve -- --port ${PORT} --base ${FOLDER}`, port: PORT },
});
