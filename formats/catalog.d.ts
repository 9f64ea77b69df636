// Written at build time by scripts/catalog-module.mjs.
declare module "virtual:catalog" {
  export const catalog: import("../wasm/index").Catalog;
  /** For each shape, an SVG path of dots for each class, within ±35. */
  export const thumbnails: Record<string, [majority: string, minority: string]>;
}
