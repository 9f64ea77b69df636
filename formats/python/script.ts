// A scene as a script for imbalanced-learn and scikit-learn.
import type { Outcome, Results, SceneRows, TestRows } from "../../wasm/index";
import { csvOf } from "../csv";
import { foldOfEachRow } from "../grids";
import type { Scene } from "../scene";
import type { TableInput } from "../table";
import { MODELS, MODULES, type ModelCounterpart, SAMPLERS } from "./counterparts";
import { countsOf, UNKNOWN } from "./counts";
import { HELPERS as PLAIN_HELPERS } from "./helpers";
import { type Mix, mixedModel, mixedSampler, mixOf } from "./mixed";
import { MIXED_HELPERS } from "./mixed-helpers";

const HELPERS = { ...PLAIN_HELPERS, ...MIXED_HELPERS };

export interface Subject {
  scene: Scene;
  outcome: Outcome;
  split: Results["split"];
  /** The rows before resampling. Without them the script allows for any, and is longer. */
  training?: Pick<SceneRows, "y" | "inputRows">;
  table?: TableInput;
}

const PARTS = {
  fresh: "Part 0 is the training data, and part 1 the test sample.",
  folds: "The parts are Skewlab's own stratified folds.",
  group: "The parts are Skewlab's own folds. No group is in two of them.",
  time: "The parts are Skewlab's own blocks of time. Each is tested by a model of those before it.",
};

const literal = (value: number): string =>
  Number.isFinite(value) ? String(value) : `float("${value}")`;

/** Only ASCII, so that no character of a name can end the string or the line. */
const text = (value: string): string =>
  `"${[...value].map((each) => (/[ !#-[\]-~]/.test(each) ? each : `\\U${each.codePointAt(0)?.toString(16).padStart(8, "0")}`)).join("")}"`;

function pipelineOf(subject: Subject, mix?: Mix): ModelCounterpart {
  const { scene, outcome, training } = subject;
  const { samplers, model, data, decision } = scene;
  if (data?.scores !== undefined) return { steps: [], differences: [] };
  const steps = data?.table && !mix ? ["StandardScaler()"] : [];
  const differences: string[] = [];
  const isStratified = ["fresh", "folds"].includes(subject.split);
  let counts =
    training && isStratified
      ? countsOf(training.y.subarray(0, training.inputRows), outcome.thresholds.length)
      : UNKNOWN;
  const isDrawn = (): boolean =>
    steps.some((step) => /SEED|smote_mixed|adasyn|cluster_over|condense/.test(step));
  for (const settings of samplers) {
    const sampler = mix
      ? mixedSampler(settings, counts, mix)
      : SAMPLERS[String(settings.method)](settings, counts);
    steps.push(...sampler.steps);
    differences.push(...sampler.differences);
    if (sampler.canEmpty && isDrawn()) {
      differences.push(
        "If cleaning leaves too little of a class after these draws, it stops with an error. Try another SEED.",
      );
    }
    counts = sampler.leaves;
  }
  const last = mix ? mixedModel(model, counts) : MODELS[String(model.model)](model, counts);
  differences.push(...last.differences);
  if (differences.length > 0 && decision.rule !== "manual")
    differences.push(
      "The thresholds were tuned to Skewlab's scores, and may suit these less well.",
    );
  return { ...last, steps: [...steps, ...last.steps], differences: [...new Set(differences)] };
}

/** Whether the code uses a name, outside its comments. */
const uses = (code: string, name: string): boolean =>
  new RegExp(`\\b${name}\\b`).test(code.replace(/""".*?"""|#[^\n]*/gs, ""));

/** The helpers that the code names, and those that they name. */
function helpersOf(code: string): string[] {
  const needed = new Set([code]);
  for (const user of needed) {
    for (const [name, helper] of Object.entries(HELPERS)) if (uses(user, name)) needed.add(helper);
  }
  return Object.values(HELPERS).filter((helper) => needed.has(helper));
}

const importsOf = (code: string): string[] =>
  Object.entries(MODULES).flatMap(([module, names]) => {
    const used = names.split(" ").filter((name) => uses(code, name));
    return used.length > 0 ? `from ${module} import ${used.join(", ")}` : [];
  });

function headOf({ steps, differences }: ModelCounterpart): string[] {
  const comparison =
    differences.length > 0
      ? ["The numbers will not match Skewlab's exactly:", ...differences.map((each) => `- ${each}`)]
      : [
          "The numbers should match Skewlab's, unless distances tie, a value lies on a bin's edge,",
          "or scores lie so near each other that rounding decides their order.",
        ];
  return [
    '"""A Skewlab scene. It needs data.csv beside it, and: pip install imbalanced-learn',
    "",
    ...comparison,
    ...(steps.some((step) => step.includes("NB("))
      ? [
          "Naive Bayes gives many scores that tie but for rounding, which can move the numbers a little.",
        ]
      : []),
    '"""',
  ];
}

const pipelineLines = (steps: string[]): string[] => [
  "# Inside the pipeline, a sampler sees the training rows only.",
  "pipeline = make_pipeline(",
  ...steps.map((step) => `    ${step},`),
  ")",
];

/** With categories or gaps, each fold has columns of its own, and so a pipeline of its own. */
function fitting(steps: string[], isMixed: boolean): string[] {
  const rows = isMixed ? "prepared" : "x";
  return [
    ...(isMixed ? ["prepared, levels = prepare(x, train)", ...pipelineLines(steps)] : []),
    `pipeline.fit(${rows}[train], y[train])`,
    `scores[test] = pipeline.predict_proba(${rows}[test])[:, 1]`,
  ];
}

function bodyOf(subject: Subject, { steps, hasTies }: ModelCounterpart, mix?: Mix): string[] {
  const { scene, outcome, split } = subject;
  const { data, decision, seed } = scene;
  const { rocAuc, averagePrecision, precision, recall } = outcome.measures;
  // Skewlab's probabilities stop at about 3e-308, where Python's go on to 0.
  const thresholds = [...outcome.thresholds].map((each) =>
    steps.length > 0 && each > 0 && each < 4e-308 ? 0 : each,
  );
  return [
    ...(mix
      ? [
          `CATEGORIES = [${mix.categories.join(", ")}]  # The columns of data.csv that hold levels, from 0.`,
        ]
      : []),
    // NumPy takes seeds of 32 bits.
    `SEED = ${seed >>> 0}`,
    `THRESHOLDS = [${thresholds.map(literal).join(", ")}]${decision.rule === "manual" ? "" : "  # Tuned by Skewlab, on validation rows."}`,
    `SKEWLAB = [${[rocAuc, averagePrecision, precision, recall].map(literal).join(", ")}]`,
    "",
    `# ${PARTS[split]}`,
    "# A weight is how many cases a test row stands for. It is for scoring, never for training.",
    'table = np.loadtxt(Path(__file__).with_name("data.csv"), delimiter=",", skiprows=1, encoding="utf-8")',
    "x, y, part, weight = table[:, :-3], table[:, -3].astype(int), table[:, -2], table[:, -1]",
    "",
    ...(steps.length > 0 && !mix ? [...pipelineLines(steps), ""] : []),
    "scores, flagged = np.zeros(len(y)), np.zeros(len(y), dtype=bool)",
    "for number, threshold in enumerate(THRESHOLDS, start=1):",
    `    train, test = part ${split === "time" ? "<" : "!="} number, part == number`,
    ...(steps.length > 0
      ? fitting(steps, mix !== undefined).map((line) => `    ${line}`)
      : [`    scores[test] = x[test, ${data?.scores}]`]),
    `    flagged[test] = scores[test] >= threshold${hasTies ? " * (1 - 1e-13)  # Rounding must not drop a score that equals it." : ""}`,
    "",
    ...(data?.shape
      ? ["y, scores, flagged, weight = y[test], scores[test], flagged[test], weight[test]"]
      : ["# The folds are pooled, and measured once."]),
    ...(split === "time"
      ? [
          "y, scores, flagged, weight, part = (each[part > 0] for each in (y, scores, flagged, weight, part))",
        ]
      : []),
    "results = {",
    '    "ROC AUC": roc_auc_score(y, scores, sample_weight=weight),',
    '    "Average precision": average_precision_score(y, scores, sample_weight=weight),',
    '    "Precision": precision_score(y, flagged, sample_weight=weight, zero_division=np.nan),',
    '    "Recall": recall_score(y, flagged, sample_weight=weight),',
    "}",
    "for (name, here), there in zip(results.items(), SKEWLAB):",
    '    print(f"{name:18} Python {here:.6f}   Skewlab {there:.6f}")',
    ...(data?.shape
      ? []
      : [
          "",
          "areas = [roc_auc_score(y[part == each], scores[part == each]) for each in np.unique(part) if np.ptp(y[part == each])]",
          `print(f"The mean of the folds' ROC AUCs, as cross_val_score gives, is {np.mean(areas):.6f}")`,
        ]),
  ];
}

function namesOf({ columns }: Pick<TableInput, "columns"> = {}): string[] {
  if (!columns) return [];
  const list = (names: string[]): string => `[${names.map(text).join(", ")}]`;
  const named = columns.flatMap(({ levels }, place) =>
    levels ? `    ${place}: ${list(levels)},` : [],
  );
  return [
    `FEATURES = ${list(columns.map(({ name }) => name))}`,
    ...(named.length > 0 ? ["LEVELS = {", ...named, "}"] : []),
  ];
}

export function scriptOf(subject: Subject): string {
  const { table, scene } = subject;
  const mix = table && scene.data?.scores === undefined ? mixOf(table) : undefined;
  const pipeline = pipelineOf(subject, mix);
  const body = bodyOf(subject, pipeline, mix);
  // The user's names are kept out of the code that is searched for what it needs.
  const helpers = helpersOf(body.join("\n"));
  return [
    ...headOf(pipeline),
    "",
    "from pathlib import Path",
    "",
    "import numpy as np",
    ...importsOf([...helpers, ...body].join("\n")),
    "",
    ...(helpers.length > 0 ? ["", helpers.join("\n\n\n"), "", ""] : []),
    ...namesOf(table),
    ...body,
    "",
  ].join("\n");
}

/** `training` is for generated data, whose test rows are not its training rows. */
export function dataOf(tested: TestRows, training?: SceneRows): Generator<string> {
  const { features, weights } = tested.data;
  const first = training?.inputRows ?? 0;
  const foldOf = foldOfEachRow(tested);
  const names = Array.from({ length: features }, (_, i) => `x${i + 1}`);
  // A split by time has no use for a row without a time.
  const isUsed = Uint8Array.from(foldOf);
  for (const row of training ? [] : (tested.training.at(-1) ?? [])) isUsed[row] = 1;
  const used = Int32Array.from(foldOf.keys()).filter((row) => isUsed[row]);
  const rowAt = (place: number): number[] => {
    const [{ x, y }, row] =
      training && place < first ? [training, place] : [tested.data, used[place - first]];
    return [
      ...x.subarray(row * features, (row + 1) * features),
      y[row],
      ...(place < first ? [0, 1] : [foldOf[row], weights?.[row] ?? 1]),
    ];
  };
  return csvOf({ header: [...names, "class", "part", "weight"], rows: first + used.length, rowAt });
}
