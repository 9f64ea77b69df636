import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "lib",
    lib: { entry: "wasm/index.ts", formats: ["es"], fileName: "index" },
  },
});
