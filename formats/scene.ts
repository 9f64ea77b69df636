// The page's scene: the engine's, with every value spelled out.
import { catalog } from "virtual:catalog";
import type { Edit, Entry, Parameter, Value } from "../wasm/index";

export type Settings = Record<string, Value>;

export const SPLITS = ["folds", "group", "time"] as const;
export type SplitRule = (typeof SPLITS)[number];

/** All that decides the numbers. */
export interface Scene {
  seed: number;
  /** Null is an empty plot to paint on. */
  data: Settings | null;
  edits: Edit[];
  /** Only of a table. Left out, that is split by its groups if it has any. */
  split?: { by: SplitRule };
  samplers: Settings[];
  model: Settings;
  decision: Settings;
}

export function parametersOf(entries: Entry[], id: Value): Parameter[] {
  return entries.find((entry) => entry.id === id)?.parameters ?? [];
}

export function accepts(parameter: Parameter, value: Value | undefined): value is Value {
  if (value !== undefined && parameter.choices.includes(value)) return true;
  const { min, max, integer } = parameter;
  if (typeof value !== "number" || min === undefined || max === undefined) return false;
  return value >= min && value <= max && (!integer || Number.isInteger(value));
}

const DECIMAL = /^-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** From a link's text, if the parameter accepts it. */
export function readValue(parameter: Parameter, text: string): Value | undefined {
  const choice = parameter.choices.find((each) => String(each) === text);
  const value = choice ?? (DECIMAL.test(text) ? Number(text) : undefined);
  return accepts(parameter, value) ? value : undefined;
}

/** A value for each parameter that applies: the given one if it is accepted, else the default. */
export function complete(parameters: Parameter[], given: Partial<Settings>): Settings {
  const settings: Settings = {};
  for (const parameter of parameters) {
    const { name, when } = parameter;
    if (when && !when.values.includes(settings[when.name])) continue;
    const value = given[name];
    settings[name] = accepts(parameter, value) ? value : parameter.default;
  }
  return settings;
}

const chooser =
  (key: string, entries: Entry[]) =>
  (id: Value, given: Partial<Settings> = {}): Settings => ({
    [key]: id,
    ...complete(parametersOf(entries, id), given),
  });

export const shape = chooser("shape", catalog.shapes);
export const sampler = chooser("method", catalog.samplers);
export const model = chooser("model", catalog.models);
export const decision = (given: Partial<Settings> = {}): Settings =>
  complete(catalog.decision, given);

/** Whether the data is a table of the user's own, which no link holds. */
export const isTable = (data: Settings | null): boolean => data !== null && !("shape" in data);

/** It has clear safe, danger and noise points. A link that names no method gets this scene's. */
export const opening: Scene = {
  seed: 1,
  data: shape("moons"),
  edits: [],
  samplers: [sampler("borderline-smote", { ratio: 0.5 })],
  model: model("logistic", { degree: 3 }),
  decision: decision(),
};

/** No resampling, each sampler alone, and the two usual pairs, which clean both classes. */
export const readyChains: Settings[][] = [
  [],
  ...catalog.samplers.map(({ id }) => [sampler(id)]),
  ...["tomek", "enn"].map((id) => [sampler("smote"), sampler(id, { clean: "both" })]),
];

export const chainId = (samplers: Settings[]): string =>
  samplers.map(({ method }) => method).join();

/** What begins the link keys of each step of a chain: `smote`, and for a second one `smote.2`. */
export const stepKeys = (samplers: Settings[]): string[] =>
  samplers.map(({ method }, place) => {
    const earlier = samplers.slice(0, place).filter((each) => each.method === method).length;
    return earlier > 0 ? `${method}.${earlier + 1}` : String(method);
  });
