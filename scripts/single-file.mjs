// Folds the site into dist/skewlab.html.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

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
        handler(_, bundle) {
          /** @param {string} ending */
          const take = (ending) =>
            Object.entries(bundle)
              .filter(([name]) => name.endsWith(ending))
              .map(([name, file]) => {
                delete bundle[name];
                return file.type === "chunk" ? file.code : String(file.source);
              })
              .join("");
          const script = take(".js").replace(/<(\/?script|!--)/gi, "\\x3C$1");
          const notices = readFileSync("dist/third-party-notices.txt", "utf8").replaceAll("<", "‹");
          const parts = `<style>${take(".css")}</style><script type="module">${script}</script><script type="text/plain">\n${notices}</script>`;
          const source = take(".html")
            .replace(/<script type="module".*?<\/script>|<link rel="stylesheet".*?>/g, "")
            .replace("</head>", () => `${parts}</head>`);
          this.emitFile({ type: "asset", fileName: "skewlab.html", source });
        },
      },
    },
  ];
}
