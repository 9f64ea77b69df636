import { defineConfig } from "vite";

export default defineConfig({
  build: {
    emptyOutDir: false,
    lib: {
      entry: "web/app/element/skewlab-playground.ts",
      formats: ["iife"],
      name: "skewlab",
      fileName: () => "skewlab-element.js",
    },
  },
});
