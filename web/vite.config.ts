import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the site works from any folder.
  base: "./",
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
  server: { fs: { allow: [".."] } },
});
