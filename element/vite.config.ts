import { defineConfig } from "vite";

export default defineConfig({
  build: {
    emptyOutDir: false,
    lib: {
      entry: "element/skewlab-playground.ts",
      formats: ["iife"],
      name: "skewlab",
      fileName: () => "skewlab-element.js",
    },
  },
});
