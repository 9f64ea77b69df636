import { defineConfig } from "vitest/config";

export default defineConfig({
  root: "web",
  base: "./",
  build: { outDir: "../dist", emptyOutDir: true },
  test: { root: import.meta.dirname, include: ["tests/api/**/*.test.ts"], testTimeout: 60_000 },
});
