import { readFileSync } from "node:fs";

const NOT_FINITE = new Set(["NaN", "Infinity", "-Infinity"]);

/** What `values()` in tests/reference/<name>.py returned, with arrays as plain lists. */
export function reference(name: string) {
  const text = readFileSync(new URL(`../reference/values/${name}.json`, import.meta.url), "utf8");
  return JSON.parse(text, (_, value) => (NOT_FINITE.has(value) ? Number(value) : value)).values;
}
