import { defineConfig } from "vitest/config";
import { catalogModule } from "./scripts/catalog-module.mjs";

export default defineConfig({
  root: "web",
  base: "./",
  plugins: [catalogModule()],
  build: { outDir: "../dist", emptyOutDir: true, modulePreload: { polyfill: false } },
  test: {
    root: import.meta.dirname,
    include: ["tests/{api,web}/**/*.test.ts"],
    testTimeout: 60_000,
  },
});
