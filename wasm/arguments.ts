// Checks what only JavaScript can get wrong: the types. The core checks the values.
import { SkewlabError } from "./error.js";
import type { Value } from "./types/basics.js";

type Plain = Record<string, unknown>;

export function reject(name: string, accepted: string): never {
  throw new SkewlabError({
    code: "bad-argument",
    message: `${name} must be ${accepted}.`,
    name,
    accepted,
  });
}

export function plain(name: string, value: unknown, keys?: string[]): Plain {
  const isPlain = Object.prototype.toString.call(value) === "[object Object]";
  if (!isPlain) reject(name, keys ? `an object with ${keys.join(", ")}` : "an object");
  const unknown = keys && Object.keys(value as Plain).find((key) => !keys.includes(key));
  if (unknown) reject(name, `an object with only ${keys.join(", ")}, not "${unknown}"`);
  return value as Plain;
}

export function text(name: string, value: unknown): string {
  return typeof value === "string" ? value : reject(name, "a string");
}

export function list<T>(
  name: string,
  value: unknown,
  item: (name: string, value: unknown) => T,
): T[] {
  if (!Array.isArray(value)) reject(name, "an array");
  return Array.from(value, (each, i) => item(`${name}[${i}]`, each));
}

export function options(name: string, value: unknown = {}): Record<string, Value> {
  const given = Object.entries(plain(name, value)).filter(([, each]) => each !== undefined);
  // No parameter accepts such a description, so the core's error says what it does accept.
  const asValue = (each: unknown): Value =>
    typeof each === "number" || typeof each === "string" || typeof each === "boolean"
      ? each
      : `(${each === null ? "null" : typeof each})`;
  return Object.fromEntries(given.map(([key, each]) => [key, asValue(each)]));
}

export function numbers(name: string, value: unknown): ArrayLike<number> {
  const isTyped = ArrayBuffer.isView(value) && "length" in value;
  if (!isTyped && !Array.isArray(value)) reject(name, "a typed array or an array of numbers");
  const items = value as unknown[];
  const bad = (isTyped ? items.slice(0, 1) : items).findIndex((each) => typeof each !== "number");
  if (bad >= 0) reject(`${name}[${bad}]`, "a number");
  return value as ArrayLike<number>;
}

export function weights(name: string, value: unknown): ArrayLike<number> | undefined {
  if (value === undefined) return undefined;
  const result = numbers(name, value);
  // The core would take an empty list for no weights at all.
  if (result.length === 0) reject(name, "one number for each row");
  return result;
}

export function labels(name: string, value: unknown): Uint8Array {
  if (value instanceof Uint8Array) return value;
  // A plain conversion would turn 0.5 and 256 into a valid 0.
  return Uint8Array.from(numbers(name, value), (label) => (label === 0 || label === 1 ? label : 2));
}

/** Class numbers, for any number of classes. */
export function classes(name: string, value: unknown): Uint8Array {
  return Uint8Array.from(numbers(name, value), (each, row) =>
    (each & 255) === each ? each : reject(`${name}[${row}]`, "a whole number from 0 to 255"),
  );
}

export function number(name: string, value: unknown): number {
  return typeof value === "number" ? value : reject(name, "a number");
}

export function whole(name: string, value: unknown): number {
  const isWhole = typeof value === "number" && value >= 0 && (value | 0) === value;
  return isWhole ? value : reject(name, "a whole number of 0 or more");
}

export function features(name: string, value: unknown): Plain {
  const given = plain(name, value);
  if (typeof given.features !== "number") reject(`${name}.features`, "the number of features");
  return { x: numbers(`${name}.x`, given.x), features: given.features };
}

export function dataset(name: string, value: unknown): Plain {
  const given = plain(name, value);
  return {
    ...features(name, given),
    y: labels(`${name}.y`, given.y),
    weights: weights(`${name}.weights`, given.weights),
  };
}

function column(name: string, value: unknown): Plain {
  const given = plain(name, value, ["name", "levels"]);
  const levels = list(`${name}.levels`, given.levels ?? [], text);
  return { name: text(`${name}.name`, given.name), levels: levels.length };
}

export function table(name: string, value: unknown): Plain {
  const given = plain(name, value);
  return {
    ...dataset(name, given),
    columns: list(`${name}.columns`, given.columns ?? [], column),
    groups: weights(`${name}.groups`, given.groups),
    times: weights(`${name}.times`, given.times),
  };
}

function edit(name: string, value: unknown): Plain {
  const { label, index, to } = plain(name, value, ["label", "index", "to"]);
  if (label !== 0 && label !== 1) reject(`${name}.label`, "0 or 1");
  if (index === undefined && to === undefined) reject(name, "given an index, a to, or both");
  if (index !== undefined) whole(`${name}.index`, index);
  if (to !== undefined && numbers(`${name}.to`, to).length !== 2) reject(`${name}.to`, "[x, y]");
  return { label, index: index ?? -1, to };
}

export function scene(name: string, value: unknown = {}): Plain {
  const parts = [
    "version",
    "seed",
    "data",
    "edits",
    "split",
    "samplers",
    "model",
    "decision",
    "view",
  ];
  const given = plain(name, value, parts);
  if ((given.version ?? 1) !== 1) reject(`${name}.version`, "1");
  const { table, ...data } = plain(`${name}.data`, given.data ?? {});
  return {
    table: table === undefined ? undefined : text(`${name}.data.table`, table),
    seed: options(name, { seed: given.seed }),
    data: given.data === null ? null : options(`${name}.data`, data),
    edits: list(`${name}.edits`, given.edits ?? [], edit),
    split: options(`${name}.split`, given.split),
    samplers: list(`${name}.samplers`, given.samplers ?? [], options),
    model: options(`${name}.model`, given.model),
    decision: options(`${name}.decision`, given.decision),
  };
}
