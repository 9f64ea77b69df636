// Emscripten's output. `#engine` is mapped to the build folder in package.json.
declare module "#engine/engine.cjs" {
  type Reply = { value: unknown } | { error: import("./types/basics.js").Note };

  export default function createEngine(overrides: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Record<string, (named: object) => Reply>>;
}

declare module "#engine/engine.wasm?url" {
  const url: string;
  export default url;
}
