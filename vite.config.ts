import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { root: ".", include: ["tests/api/**/*.test.ts"], testTimeout: 60_000 },
});
