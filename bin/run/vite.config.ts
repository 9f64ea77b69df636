import { defineConfig } from "vite";
import { catalogModule } from "../../scripts/catalog-module.mjs";

export default defineConfig({
  plugins: [catalogModule()],
  ssr: { noExternal: true },
  build: { ssr: "bin/run/main.ts", outDir: "lib/run", target: "node20" },
});
