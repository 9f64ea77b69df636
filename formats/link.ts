// A scene and its view as the fragment of a link, and back.

import { catalog } from "virtual:catalog";
import type { Edit, Entry, Parameter, Value } from "../wasm/index";
import {
  chainId,
  complete,
  isTable,
  opening,
  parametersOf,
  readValue,
  type Scene,
  type Settings,
  SPLITS,
  stepKeys,
} from "./scene";
import { belongsOnShelf } from "./shelf";
import type { View, ViewKeyName } from "./view";
import { DEPLOYMENT, LIST_KEYS, patched, showsDiagnostic, VIEW_KEYS } from "./view";
import { decimalOf, withCounts } from "./worksheet";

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

/** Of two keys with one name, the later counts. */
export function splitKeys(fragment: string): View {
  // Mail programs and HTML sources often leave the ampersands escaped.
  const pairs = new URLSearchParams(fragment.replace(/^#/, "").replaceAll("&amp;", "&"));
  return Object.fromEntries(pairs);
}

export const joinKeys = (keys: View): string =>
  String(new URLSearchParams(keys)).replace(/%2C|%3A|%3B/g, decodeURIComponent);

/** The keys that, laid over one link, give the other. */
export function keysBetween(base: string, link: string): View {
  const [before, after] = [splitKeys(base), splitKeys(link)];
  const changed = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? ""]));
}

/** Spells out every value, so that a later default cannot change the scene. */
export function writeLink(
  { data, edits, split, samplers, model, decision, seed }: Scene,
  view: View = {},
): string {
  const { model: modelId, ...modelSettings } = model;
  const steps = stepKeys(samplers);
  const pairs: Pair[] = [
    ["v", VERSION],
    ...Object.entries(isTable(data) ? { shape: "table" } : (data ?? { shape: "none" })),
    ["sampler", chainId(samplers) || "none"],
    ...samplers.flatMap(({ method: _, ...settings }, place) => prefixed(steps[place], settings)),
    ["model", modelId],
    ...prefixed(modelId, modelSettings),
    ...Object.entries(decision),
    ["seed", seed],
    ...Object.entries(view),
  ];
  if (showsDiagnostic(view) && !view.pretest) pairs.push(["pretest", DEPLOYMENT.default]);
  if (split) pairs.push(["split", split.by]);
  if (edits.length > 0) pairs.push(["edits", edits.map(writeEdit).join()]);
  return joinKeys(Object.fromEntries(pairs.map(([key, value]) => [key, String(value)])));
}

/** A pin is a link of its own, with colons for its equals signs and semicolons for its ampersands. */
export const readPin = (text: string): OpenedLink =>
  readLink(text.replaceAll(":", "=").replaceAll(";", "&"));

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
    this.#texts = new Map(Object.entries(patched({}, splitKeys(fragment))));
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

function readMethod(
  link: Reader,
  key: string,
  entries: Entry[],
  given: Settings,
  prefix = given[key],
): Settings {
  return {
    [key]: given[key],
    ...link.settings(parametersOf(entries, given[key]), `${prefix}.`, given),
  };
}

function readSamplers(link: Reader): Settings[] {
  if (link.take("sampler", (text) => text === "none" || undefined)) return [];
  const named = link.list("sampler", (text, place) =>
    place < LONGEST_CHAIN ? known(catalog.samplers, text) : undefined,
  );
  const chain = named?.map((method) => ({ method })) ?? opening.samplers;
  const samplers: Settings[] = [];
  stepKeys(chain).forEach((prefix, place) => {
    // A sampler that comes again starts from its first settings.
    const given = samplers.find(({ method }) => method === chain[place].method) ?? chain[place];
    samplers.push(readMethod(link, "method", catalog.samplers, given, prefix));
  });
  return samplers;
}

function readViewKey(link: Reader, key: string, scene: Scene): string | undefined {
  const accepts = (text: string): boolean => {
    if (!Object.hasOwn(VIEW_KEYS, key)) return belongsOnShelf(key, text, scene);
    return key.startsWith("pin")
      ? readPin(text).ignored.length === 0
      : VIEW_KEYS[key as ViewKeyName](text);
  };
  const read = (text: string): string | undefined => (accepts(text) ? text : undefined);
  if (!LIST_KEYS.includes(key)) return link.take(key, read);
  // A figure whose every part is misspelt is still a figure.
  return link.list(key, read)?.join() || (key === "show" ? "sentence" : undefined);
}

/** Counts may be written as text, in the link's language, and `deployment` serves where there is no `pretest`. */
function worksheetKeys(view: View, { decision }: Scene): View {
  const counted = (text: string, namesAt: 0 | -1): string =>
    JSON.stringify(withCounts(JSON.parse(text), namesAt, decimalOf(view.lang)));
  const {
    bands,
    cells,
    example,
    pretest = showsDiagnostic(view) ? String(decision.deployment) : "",
  } = view;
  return {
    bands: bands && counted(bands, 0),
    cells: cells && example ? counted(cells, -1) : cells,
    pretest: pretest === DEPLOYMENT.default ? "" : pretest,
  };
}

export interface OpenedLink {
  scene: Scene;
  view: View;
  /** The parts that could not be used, as `key=value`. */
  ignored: string[];
  /** It was made on a table, which a link never holds. */
  lacksTable: boolean;
}

/** Opens what it can of any text. `table` is the scene's data, where that is at hand. */
export function readLink(fragment: string, table?: Settings): OpenedLink {
  const link = new Reader(fragment);
  link.take("v", (text) => text === VERSION || undefined);
  const isOnTable = link.take("shape", (text) => text === "table" || undefined) ?? false;
  const model = link.take("model", (text) => known(catalog.models, text));
  const by = link.take("split", (text) => SPLITS.find((rule) => rule === text));
  const scene: Scene = {
    seed: Number(link.value("seed", SEED) ?? SEED.default),
    data: table ?? readData(link),
    edits: link.list("edits", readEdit) ?? [],
    ...(table && by && { split: { by } }),
    samplers: readSamplers(link),
    model: readMethod(link, "model", catalog.models, model ? { model } : opening.model),
    decision: link.settings(catalog.decision),
  };
  const view: View = {};
  for (const [key] of link.unused) {
    const text = readViewKey(link, key, scene);
    if (text) view[key] = text;
  }
  return {
    scene,
    view: patched(view, worksheetKeys(view, scene)),
    ignored: link.unused.map(([key, text]) => `${key}=${text}`),
    lacksTable: isOnTable && !table,
  };
}
