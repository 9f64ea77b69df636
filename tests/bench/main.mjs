// npm run bench -- [methods | scaling | page] [--only=pattern] [--seed=number]
import { randomInt } from "node:crypto";
import { cpus } from "node:os";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, seed: { type: "string" } },
});
const parts = {
  methods: async () => (await import("./methods.mjs")).benchMethods,
  scaling: async () => (await import("./scaling.mjs")).benchScaling,
  page: async () => (await import("./page.mjs")).benchPage,
};
const seed = Number(values.seed ?? randomInt(1e6));
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}, seed ${seed}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  if (!(name in parts))
    throw new Error(`"${name}" is not one of ${Object.keys(parts).join(", ")}.`);
  await (await parts[name]())(new RegExp(values.only), seed);
}
