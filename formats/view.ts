// The keys of a link that lie outside its scene, and what each may hold. docs/teachers.md describes them.

import { catalog } from "virtual:catalog";
import type { Entry, Parameter } from "../wasm/index";
import { readValue } from "./scene";
import { isBands, isBayesTable } from "./worksheet";

/** Texts by link key. A key at its default is left out. */
export type View = Record<string, string>;

type Check = (text: string) => boolean;

export const PAGES = ["compare", "worksheets", "lessons"] as const;
export const PANELS = ["measures", "costs", "prevalence", "calibration"];
export const GUIDES = ["tangent", "cost", "log", "f1", "band"];
export const PINS = ["pin1", "pin2", "pin3", "pin4"] as const;
export const PICKERS = ["shape", "sampler", "model", "seed"] as const;

/** Those that report on the scene's own pipeline. */
export const BASIC_VIEWS = [
  "plot",
  "player",
  "sentence",
  "roc",
  "pr",
  "scores",
  "histogram",
  "matrix",
] as const;
export const VIEWS = [
  ...BASIC_VIEWS,
  "gallery",
  "rounds",
  "measures",
  "tradeoff",
  "cost",
  "landmarks",
  "crowd",
  "calibration",
  "guides",
  "pinned",
  "tournament",
  "leakage",
  "bayes",
  "diagnostic",
] as const;

export type ViewId = (typeof VIEWS)[number];

const LAYERS = [
  "majority",
  "minority",
  "safe",
  "danger",
  "noise",
  "synthetic",
  "intruders",
  "segments",
  "copies",
  "kept",
  "removed",
  "removedMinority",
  "found",
  "missed",
  "falseAlarm",
  "cleared",
  "shading",
  "boundary",
  "baseline",
  "model",
];

const oneOf =
  (choices: readonly string[]): Check =>
  (text) =>
    choices.includes(text);
const matching =
  (pattern: RegExp): Check =>
  (text) =>
    pattern.test(text);
const ids = (entries: { id: string }[]): string[] => entries.map(({ id }) => id);

const NUMBER = String.raw`-?\d{1,21}(\.\d+)?(e[-+]\d\d?)?`;
const numbers = (count: number): Check =>
  matching(new RegExp(`^${NUMBER}(:${NUMBER}){${count - 1}}$`));

const settingKeys = ({ id, parameters }: Entry): string[] =>
  parameters.map(({ name }) => `${id}.${name}`);

const isSetting = oneOf([
  ...PICKERS,
  ...[...catalog.shapes[0].parameters, ...catalog.decision].map(({ name }) => name),
  ...[...catalog.samplers, ...catalog.models].flatMap(settingKeys),
]);

export const isView = oneOf(VIEWS) as (id: string) => id is ViewId;
const isPart: Check = (id) => isView(id) || isSetting(id.replace(/\.[2-6]\./, "."));

/** The diagnostic test's prevalence takes what the scene's does. */
export const DEPLOYMENT = catalog.decision.find(({ name }) => name === "deployment") as Parameter;

export const LONGEST_NAME = 30;
const isName: Check = (text) => text.length <= LONGEST_NAME;
/** What a scene calls its classes and its axes. */
export const NAMES = ["minorityName", "majorityName", "xName", "yName"] as const;

/** The reader's own. They outlast any change of document. */
const LOOK = {
  lang: oneOf(["en", "pt", "zh", "ko"]),
  theme: oneOf(["light", "dark"]),
  present: oneOf(["1"]),
};

const WORKSHEETS = {
  example: oneOf(["counts", "presence"]),
  smoothing: matching(/^\d{1,3}(\.\d+)?$/),
  cells: isBayesTable,
  bands: isBands,
  cutoff: matching(/^[1-9]\d?$/),
  pretest: (text: string) => readValue(DEPLOYMENT, text) !== undefined,
};

/** What the user has made. Each change of one is a step of Undo. */
const WORK = {
  title: (text: string) => text.length <= 200,
  minorityName: isName,
  majorityName: isName,
  xName: isName,
  yName: isName,
  // Each is a link of its own, which link.ts checks.
  pin1: Boolean,
  pin2: Boolean,
  pin3: Boolean,
  pin4: Boolean,
  columns: matching(/^\d{1,4}$/),
  entrants: (chain: string) => chain.split(":").every(oneOf(["none", ...ids(catalog.samplers)])),
  learners: oneOf(ids(catalog.models)),
  repeats: matching(/^([2-9]|[1-4]\d|50)$/),
  measure: oneOf(ids(catalog.measures)),
  ...WORKSHEETS,
};

/** Where the user is, and what they are looking at. */
const SIGHT = {
  page: oneOf(PAGES),
  show: isPart,
  lesson: matching(/^[\w-]{1,40}$/),
  step: matching(/^[1-9]\d?$/),
  term: matching(/^\w{1,30}$/),
  tab: oneOf(["tournament", "leakage"]),
  sheet: oneOf(["diagnostic"]),
  panel: oneOf(PANELS),
  guides: oneOf(GUIDES),
  picture: oneOf(["columns", "scatter"]),
  plot: oneOf(["test"]),
  hide: oneOf(LAYERS),
  extra: oneOf(["intruders", "best"]),
  zoom: numbers(3),
  spot: numbers(2),
  point: matching(/^\d{1,7}$/),
  at: matching(/^(\d{1,2}|train):\d{1,8}(\.\d+)?$/),
  paint: oneOf(["move", "minority", "majority", "erase"]),
};

export const VIEW_KEYS = { ...LOOK, ...WORK, ...SIGHT } satisfies Record<string, Check>;
export type ViewKeyName = keyof typeof VIEW_KEYS;

/** Their texts are items with commas between, and the check is for one item. */
export const LIST_KEYS = ["columns", "entrants", "learners", "show", "guides", "hide", "extra"];

export const isLook = (key: string): boolean => Object.hasOwn(LOOK, key);
export const isWork = (key: string): boolean => Object.hasOwn(WORK, key);
export const isOfWorksheets = (key: string): boolean => Object.hasOwn(WORKSHEETS, key);
export const isSight = (key: string): boolean => Object.hasOwn(SIGHT, key);

export const keysWhere = (view: View, isKept: Check): View =>
  Object.fromEntries(Object.entries(view).filter(([key]) => isKept(key)));

/** An empty text takes a key away. */
export const patched = (view: View, patch: View): View =>
  Object.fromEntries(Object.entries({ ...view, ...patch }).filter(([, text]) => text));

export const showsDiagnostic = ({ sheet, show = "" }: View): boolean =>
  sheet === "diagnostic" || show.split(",").includes("diagnostic");
