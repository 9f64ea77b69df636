// A scene as the fragment of a link, and back.
import { catalog } from "virtual:catalog";
import type { Edit, Entry, Parameter, Value } from "../wasm/index";
import { acceptsViewKey } from "../web/state/keys";
import {
  complete,
  isTable,
  opening,
  parametersOf,
  readValue,
  type Scene,
  type Settings,
  type View,
} from "./scene";
import { belongsOnShelf } from "./shelf";

const VERSION = "1";
export const LONGEST_CHAIN = 6;
const SEED: Parameter = {
  name: "seed",
  default: opening.seed,
  choices: [],
  min: 0,
  max: 2 ** 32 - 1,
  integer: true,
  advanced: false,
};

type Pair = [key: string, value: Value];

const prefixed = (id: Value, settings: Settings): Pair[] =>
  Object.entries(settings).map(([name, value]) => [`${id}.${name}`, value]);

const writeEdit = ({ label, index, to }: Edit): string => [label, index, ...(to ?? [])].join(":");

/** Spells out every value, so that a later default cannot change the scene. */
export function writeLink({ data, edits, samplers, model, decision, seed, view }: Scene): string {
  const { model: modelId, ...modelSettings } = model;
  const pairs: Pair[] = [
    ["v", VERSION],
    ...Object.entries(isTable(data) ? { shape: "table" } : (data ?? { shape: "none" })),
    ["sampler", samplers.map(({ method }) => method).join() || "none"],
    ...samplers.flatMap(({ method, ...settings }) => prefixed(method, settings)),
    ["model", modelId],
    ...prefixed(modelId, modelSettings),
    ...Object.entries(decision),
    ["seed", seed],
    ...Object.entries(view),
  ];
  if (edits.length > 0) pairs.push(["edits", edits.map(writeEdit).join()]);
  const texts = new Map(pairs.map(([key, value]) => [key, String(value)]));
  return new URLSearchParams([...texts]).toString().replace(/%2C|%3A|%3B/g, decodeURIComponent);
}

const EDIT = /^([01]):(\d{0,9})(?::(-?\d{1,6}(?:\.\d+)?):(-?\d{1,6}(?:\.\d+)?))?$/;

function readEdit(text: string): Edit | undefined {
  const [, label, index, x, y] = EDIT.exec(text) ?? [];
  if (!index && !x) return undefined;
  return {
    label: label === "1" ? 1 : 0,
    ...(index && { index: Number(index) }),
    ...(x && { to: [Number(x), Number(y)] }),
  };
}

/** Hands out a link's values, and keeps track of those that nothing could use. */
class Reader {
  readonly #texts: Map<string, string>;
  readonly #unused: Map<string, string>;

  constructor(fragment: string) {
    // Mail programs and HTML sources often leave the ampersands escaped.
    this.#texts = new Map(new URLSearchParams(fragment.replace(/^#/, "").replaceAll("&amp;", "&")));
    this.#unused = new Map(this.#texts);
  }

  get unused(): [string, string][] {
    return [...this.#unused];
  }

  take<T>(key: string, read: (text: string) => T | undefined): T | undefined {
    const text = this.#texts.get(key);
    const value = text === undefined ? undefined : read(text);
    if (value !== undefined) this.#unused.delete(key);
    return value;
  }

  list<T>(key: string, read: (text: string, place: number) => T | undefined): T[] | undefined {
    const items = this.take(key, (text) => text.split(",").filter(Boolean));
    const values = items?.map(read);
    const refused = items?.filter((_, place) => values?.[place] === undefined);
    if (refused?.length) this.#unused.set(key, refused.join());
    return values?.filter((value) => value !== undefined);
  }

  value(key: string, parameter: Parameter): Value | undefined {
    return this.take(key, (text) => readValue(parameter, text));
  }

  settings(parameters: Parameter[], prefix = "", given: Settings = {}): Settings {
    const values: Partial<Settings> = {};
    for (const parameter of parameters) {
      const { name } = parameter;
      if (!(name in complete(parameters, values))) continue;
      values[name] = this.value(prefix + name, parameter) ?? given[name];
    }
    return complete(parameters, values);
  }
}

const known = (entries: Entry[], text: string): string | undefined =>
  entries.find(({ id }) => id === text)?.id;

function readData(link: Reader): Settings | null {
  const id = link.take("shape", (text) => (text === "none" ? text : known(catalog.shapes, text)));
  if (id === "none") return null;
  const shape = id ?? opening.data?.shape ?? "";
  return { shape, ...link.settings(parametersOf(catalog.shapes, shape)) };
}

function readMethod(link: Reader, key: string, entries: Entry[], given: Settings): Settings {
  const id = given[key];
  return { [key]: id, ...link.settings(parametersOf(entries, id), `${id}.`, given) };
}

function readSamplers(link: Reader): Settings[] {
  if (link.take("sampler", (text) => text === "none" || undefined)) return [];
  const named = link.list("sampler", (text, place) =>
    place < LONGEST_CHAIN ? known(catalog.samplers, text) : undefined,
  );
  const chain = named?.map((method) => ({ method })) ?? opening.samplers;
  return chain.map((given) => readMethod(link, "method", catalog.samplers, given));
}

export interface OpenedLink {
  scene: Scene;
  /** The parts that could not be used, as `key=value`. */
  ignored: string[];
  /** It was made on a table, which a link never holds. */
  lacksTable: boolean;
}

/** Opens what it can of any text. */
export function readLink(fragment: string): OpenedLink {
  const link = new Reader(fragment);
  link.take("v", (text) => text === VERSION || undefined);
  const lacksTable = link.take("shape", (text) => text === "table" || undefined) ?? false;
  const model = link.take("model", (text) => known(catalog.models, text));
  const view: View = {};
  const scene: Scene = {
    seed: Number(link.value("seed", SEED) ?? SEED.default),
    data: readData(link),
    edits: link.list("edits", readEdit) ?? [],
    samplers: readSamplers(link),
    model: readMethod(link, "model", catalog.models, model ? { model } : opening.model),
    decision: link.settings(catalog.decision),
    view,
  };
  for (const [key] of link.unused) {
    const text = link.take(key, (each) =>
      acceptsViewKey(key, each) || belongsOnShelf(key, each, scene) ? each : undefined,
    );
    if (text) view[key] = text;
  }
  return { scene, ignored: link.unused.map(([key, text]) => `${key}=${text}`), lacksTable };
}
