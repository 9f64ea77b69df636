import { readFileSync } from "node:fs";
import { expect } from "vitest";

const NOT_FINITE = new Set(["NaN", "Infinity", "-Infinity"]);

/** What `values()` in tests/reference/<name>.py returned, with arrays as plain lists. */
export function reference(name: string) {
  const text = readFileSync(new URL(`../reference/values/${name}.json`, import.meta.url), "utf8");
  return JSON.parse(text, (_, value) => (NOT_FINITE.has(value) ? Number(value) : value)).values;
}

/** Matches a list of numbers to so many decimals. NaN and the infinities match themselves. */
export const close = (values, digits = 8) =>
  Array.from(values, (value) => (Number.isFinite(value) ? expect.closeTo(value, digits) : value));

export const closeFields = (fields, digits = 9) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, close([value], digits)[0]]),
  );

export const codes = ({ notes }) => notes.map(({ code }) => code);

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
