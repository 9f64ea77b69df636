// Folds the site into dist/skewlab.html.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "vite";

/**
 * Takes the place of web/state/engine/binary.ts. Gzip saves far more than base64 costs.
 * @returns {string}
 */
function inlineBinary() {
  const packed = gzipSync(readFileSync("build/wasm/engine.wasm"), { level: 9 }).toString("base64");
  return `export function fetchBinary() {
    const bytes = Uint8Array.from(atob("${packed}"), (each) => each.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }`;
}

/** @returns {Promise<string>} */
async function unpacker() {
  const built = await build({
    configFile: false,
    logLevel: "warn",
    build: { write: false, lib: { entry: "web/app/unpack.ts", formats: ["iife"], name: "unpack" } },
  });
  return /** @type {import("vite").Rolldown.RolldownOutput[]} */ (built)[0].output[0].code;
}

/** @returns {import("vite").Plugin[]} */
export function singleFile() {
  return [
    {
      name: "single-file-sources",
      enforce: "pre",
      // A classic worker from a blob is the kind that runs from file:// and in a sandbox.
      resolveId(id, importer) {
        return id.endsWith("?worker") ? this.resolve(`${id}&inline`, importer) : undefined;
      },
      load: (id) => (id.endsWith("/web/state/engine/binary.ts") ? inlineBinary() : undefined),
    },
    {
      name: "single-file-page",
      enforce: "post",
      generateBundle: {
        order: "post",
        async handler(_, bundle) {
          /** @param {string} ending */
          const take = (ending) =>
            Object.entries(bundle)
              .filter(([name]) => name.endsWith(ending))
              .map(([name, file]) => {
                delete bundle[name];
                return file.type === "chunk" ? file.code : String(file.source);
              })
              .join("");
          // Packed, the file fits in the 2 MB that Chromium allows the data address that Quarto makes of it.
          const packed = gzipSync(take(".js"), { level: 9 }).toString("base64");
          const notices = readFileSync("dist/third-party-notices.txt", "utf8").replaceAll("<", "‹");
          const parts = `<style>${take(".css")}</style><script type="text/plain" id="packed-script">${packed}</script><script type="module">${await unpacker()}</script><script type="text/plain">\n${notices}</script>`;
          const source = take(".html")
            .replace(/<script type="module".*?<\/script>|<link rel="stylesheet".*?>/g, "")
            .replace("</head>", () => `${parts}</head>`);
          this.emitFile({ type: "asset", fileName: "skewlab.html", source });
        },
      },
    },
  ];
}
