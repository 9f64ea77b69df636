// Bytes as text.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import detectorUrl from "chardetng-wasm/dist/chardetng_wasm_bg.wasm?url&inline";

const SAMPLE_BYTES = 200_000;

interface Detector {
  memory: WebAssembly.Memory;
  __wbindgen_malloc(size: number): number;
  detect(result: number, bytes: number, length: number): void;
}

/** Firefox's detector. The package's own wrapper imports WebAssembly as a module, which a classic worker cannot. */
async function detect(bytes: Uint8Array): Promise<string> {
  const binary = fromBase64(detectorUrl.split(",")[1]);
  const imports = { "./chardetng_wasm_bg.js": { __wbindgen_throw() {} } };
  const { instance } = await WebAssembly.instantiate(binary, imports);
  const { memory, detect, __wbindgen_malloc: allocate } = instance.exports as unknown as Detector;
  const [result, input] = [allocate(8), allocate(bytes.length)];
  new Uint8Array(memory.buffer).set(bytes, input);
  detect(result, input, bytes.length);
  const [name, length] = new Uint32Array(memory.buffer, result, 2);
  return new TextDecoder().decode(new Uint8Array(memory.buffer, name, length));
}

/** By the Encoding Standard's "decode", in which a byte order mark has the last word. */
export async function decode(file: ArrayBuffer, encoding?: string): Promise<string> {
  const bytes = new Uint8Array(file);
  return legacyHookDecode(bytes, encoding ?? (await detect(bytes.subarray(0, SAMPLE_BYTES))));
}
