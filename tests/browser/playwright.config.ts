import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build/browser-results",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    actionTimeout: 20_000,
    launchOptions: { executablePath: process.env.SKEWLAB_BROWSER },
  },
});
