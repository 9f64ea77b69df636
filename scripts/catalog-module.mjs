// Asks the engine for its catalog at build time, so that the page has its controls before the engine has loaded.

/**
 * A small sample of a shape, as one SVG path of dots for each class.
 * @param {import("../wasm/lab.js").Lab} lab
 * @param {string} shape
 * @returns {string[]}
 */
function thumbnail(lab, shape) {
  const { x, y } = lab.generate({ shape, points: 110, prevalence: 0.36, overlap: 0.04 });
  const paths = ["", ""];
  y.forEach((label, row) => {
    paths[label] += `M${Math.round(x[2 * row] * 10)} ${Math.round(x[2 * row + 1] * -10)}h0`;
  });
  return paths;
}

/** @returns {import("vite").Plugin} */
export function catalogModule() {
  const name = "virtual:catalog";
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    async load(id) {
      if (id !== `\0${name}`) return;
      const { load } = await import(new URL("../lib/index.js", import.meta.url).href);
      /** @type {import("../wasm/lab.js").Lab} */
      const lab = await load();
      const catalog = lab.catalog();
      const thumbnails = catalog.shapes.map((shape) => [shape.id, thumbnail(lab, shape.id)]);
      return `export const catalog = ${JSON.stringify(catalog)};
        export const thumbnails = ${JSON.stringify(Object.fromEntries(thumbnails))};`;
    },
  };
}
