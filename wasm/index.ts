import binaryUrl from "#engine/engine.wasm?url";
import { createLab, type Lab } from "./lab.js";

export { SkewlabError } from "./error.js";
export type * from "./types/basics.js";
export type * from "./types/comparing.js";
export type * from "./types/inspection.js";
export type * from "./types/judging.js";
export type * from "./types/resampling.js";
export type * from "./types/scenes.js";
export type * from "./types/tables.js";
export type { Lab };

/** Starts an engine. The built library holds the WebAssembly as a data URL, so nothing is downloaded. */
export async function load(): Promise<Lab> {
  const response = await fetch(binaryUrl);
  return createLab(await response.arrayBuffer());
}
