import { defineConfig } from "vitest/config";
import { catalogModule } from "./scripts/catalog-module.mjs";
import { lessonModules } from "./scripts/lessons.mjs";
import { notices } from "./scripts/notices.mjs";
import { singleFile } from "./scripts/single-file.mjs";

export default defineConfig(({ mode }) => {
  const isSingle = mode === "single";
  return {
    root: "web",
    base: "./",
    plugins: [catalogModule(), lessonModules(), isSingle ? singleFile() : notices()],
    worker: { plugins: () => [catalogModule()] },
    build: {
      // The oldest browsers that index.html and the README name.
      target: ["chrome111", "firefox121", "safari16.4", "ios16.4"],
      outDir: "../dist",
      emptyOutDir: !isSingle,
      modulePreload: { polyfill: false },
      chunkSizeWarningLimit: 1500,
      cssCodeSplit: !isSingle,
      rolldownOptions: {
        // Code that the first view needs comes as one file, which compresses better than many.
        output: {
          codeSplitting: !isSingle && { groups: [{ name: "page", tags: ["$initial" as const] }] },
        },
      },
    },
    test: {
      root: import.meta.dirname,
      include: ["tests/{api,web}/**/*.test.ts"],
      testTimeout: 60_000,
    },
  };
});
