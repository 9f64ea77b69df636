// The single file has a module of its own in this one's place: see scripts/single-file.mjs.
import url from "#engine/engine.wasm?url";

/** As bytes and not as a stream, so that the server's MIME type does not matter. */
export const fetchBinary = async (): Promise<ArrayBuffer> => (await fetch(url)).arrayBuffer();
