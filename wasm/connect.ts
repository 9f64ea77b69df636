import createEngine from "#engine/engine.cjs";
import { SkewlabError } from "./error.js";

/** Calls a function of wasm/bindings by name. The caller knows what it returns. */
export type Call = <Result>(name: string, named: object) => Result;

/** Starts an engine, with its own memory, from the bytes of engine.wasm. */
export async function connect(binary: BufferSource): Promise<Call> {
  const module = await WebAssembly.compile(binary);
  const engine = await new Promise<Awaited<ReturnType<typeof createEngine>>>((resolve, reject) => {
    createEngine({
      instantiateWasm: (imports, done) =>
        WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
  return <Result>(name: string, named: object): Result => {
    const reply = engine[name](named);
    if ("error" in reply) throw new SkewlabError(reply.error);
    return reply.value as Result;
  };
}
