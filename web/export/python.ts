// A scene as a script for imbalanced-learn and scikit-learn.
import type { Note, Outcome, SceneRows, TestRows } from "../../wasm/index";
import type { Experiment } from "../scene/scene";
import { type Counterpart, MODELS, MODULES, SAMPLERS } from "./counterparts";
import { csv, foldOfEachRow } from "./csv";

export interface Subject {
  scene: Experiment;
  outcome: Outcome;
  /** What the samplers reported. */
  notes: Note[];
  /** The features' names, for a user's table. */
  columns?: string[];
}

const START_AT_ZERO = `class StartAtZero(TransformerMixin, BaseEstimator):
    """Turns measurements into counts, as Skewlab does."""

    def fit(self, x, y=None):
        self.least_ = x.min(axis=0)
        return self

    def transform(self, x):
        return np.maximum(x - self.least_, 0)
`;

const weighted = (weights: string): string => `class Weighted(BaseEstimator):
    """Weighs the classes of whatever rows the samplers leave."""

    def __init__(self, model):
        self.model = model

    def fit(self, x, y):
        self.model_ = clone(self.model).fit(x, y, sample_weight=compute_sample_weight(${weights}, y))
        return self

    def predict_proba(self, x):
        return self.model_.predict_proba(x)

    def decision_function(self, x):
        return self.model_.decision_function(x)
`;

const literal = (value: number): string =>
  Number.isFinite(value) ? String(value) : `float("${value}")`;

/** Only ASCII, so that no character of a name can end the string or the line. */
const text = (value: string): string =>
  `"${[...value].map((each) => (/[ !#-[\]-~]/.test(each) ? each : `\\U${each.codePointAt(0)?.toString(16).padStart(8, "0")}`)).join("")}"`;

function pipelineOf({ scene, notes }: Subject): Required<Counterpart> & { helpers: string[] } {
  const { samplers, model, data } = scene;
  // imbalanced-learn raises an error where Skewlab leaves the rows alone.
  const idle = notes.filter(({ code }) => code === "ratio-met").map(({ method }) => method);
  const active = samplers.filter(({ method }) => !idle.includes(method));
  const parts = [
    ...active.map((each) =>
      SAMPLERS[String(each.method)]({ ...each, ratio: Math.min(1, Number(each.ratio)) }),
    ),
    MODELS[String(model.model)](model),
  ];
  const steps = [
    ...(data?.table ? ["StandardScaler()"] : []),
    ...parts.flatMap((part) => part.steps),
  ];
  const differences = parts.flatMap((part) => part.differences ?? []);
  if (idle.length > 0)
    differences.push(`Left out, since the ratio is met already: ${idle.join(", ")}.`);
  if (active.some(({ ratio }) => Number(ratio) > 1))
    differences.push("imbalanced-learn takes no ratio above 1.");
  if (notes.some(({ code }) => code === "few-neighbors")) {
    differences.push(
      "There are too few rows for these neighbours. Skewlab uses fewer; here, lower the number yourself.",
    );
  }
  const helpers = steps.includes("StartAtZero()") ? [START_AT_ZERO] : [];
  const last = steps[steps.length - 1];
  if (model.classWeight !== 1 && /KNeighbors|BalancedBagging/.test(last)) {
    differences.push("This model takes no row weights there, so the class weight is LEFT OUT.");
  } else if (model.classWeight !== 1) {
    helpers.push(
      weighted(model.classWeight === "balanced" ? '"balanced"' : `{0: 1, 1: ${model.classWeight}}`),
    );
    steps[steps.length - 1] = `Weighted(${last})`;
  }
  return { steps, differences, helpers };
}

export function scriptOf(subject: Subject): string {
  const { scene, outcome, columns } = subject;
  const { data, decision, seed } = scene;
  const ownScores = data?.scores;
  const { steps, differences, helpers } =
    ownScores === undefined ? pipelineOf(subject) : { steps: [], differences: [], helpers: [] };
  const prevalence =
    typeof decision.deployment === "number" ? decision.deployment : data?.prevalence;
  const isBoosted = steps.some((step) => step.includes("BoostClassifier"));
  const scoring = isBoosted
    ? "pipeline.decision_function(x[test]) / 4 + 0.5  # The minority's share of the vote."
    : "pipeline.predict_proba(x[test])[:, 1]";
  const { rocAuc, averagePrecision, precision, recall } = outcome.measures;

  const body = [
    ...helpers.map((helper) => `\n${helper}\n`),
    ...(columns ? [`FEATURES = [${columns.map(text).join(", ")}]`] : []),
    `SEED = ${seed}`,
    `THRESHOLDS = [${[...outcome.thresholds].map(literal).join(", ")}]${decision.rule === "manual" ? "" : "  # Tuned by Skewlab, on validation rows."}`,
    `SKEWLAB = [${[rocAuc, averagePrecision, precision, recall].map(literal).join(", ")}]`,
    "",
    data?.shape
      ? "# Part 0 is the training data, and part 1 the test sample."
      : "# The parts are Skewlab's own stratified folds.",
    'table = np.loadtxt(Path(__file__).with_name("data.csv"), delimiter=",", skiprows=1, encoding="utf-8")',
    "x, y, part = table[:, :-2], table[:, -2].astype(int), table[:, -1]",
    "",
    ...(steps.length > 0
      ? [
          "# Inside the pipeline, a sampler sees the training rows only.",
          "pipeline = make_pipeline(",
          ...steps.map((step) => `    ${step},`),
          ")",
          "",
        ]
      : []),
    "results = []",
    "for number, threshold in enumerate(THRESHOLDS, start=1):",
    "    test = part == number",
    ...(steps.length > 0
      ? ["    pipeline.fit(x[~test], y[~test])", `    scores = ${scoring}`]
      : [`    scores = x[test, ${ownScores}]`]),
    "    truth, flagged = y[test], scores >= threshold",
    prevalence === undefined
      ? "    weights = None"
      : `    # The test rows are weighted to the true prevalence.\n    weights = compute_sample_weight("balanced", truth) * np.where(truth, ${prevalence}, 1 - ${prevalence})`,
    "    results.append([",
    "        roc_auc_score(truth, scores, sample_weight=weights),",
    "        average_precision_score(truth, scores, sample_weight=weights),",
    "        precision_score(truth, flagged, sample_weight=weights, zero_division=np.nan),",
    "        recall_score(truth, flagged, sample_weight=weights),",
    "    ])",
    "",
    'for name, here, there in zip(["ROC AUC", "Average precision", "Precision", "Recall"], np.nanmean(results, axis=0), SKEWLAB):',
    '    print(f"{name:18} Python {here:.6f}   Skewlab {there:.6f}")',
  ];
  const code = body.filter((line) => !line.startsWith("FEATURES")).join("\n");
  const imports = Object.entries(MODULES).flatMap(([module, names]) => {
    const used = names.split(" ").filter((name) => new RegExp(`\\b${name}\\b`).test(code));
    return used.length > 0 ? `from ${module} import ${used.join(", ")}` : [];
  });
  const comparison =
    differences.length > 0
      ? ["The numbers will not match Skewlab's exactly:", ...differences.map((each) => `- ${each}`)]
      : [
          "The numbers should match Skewlab's, unless distances tie, a ratio rounds the other way,",
          "or scores lie so near 0 or 1 that rounding makes them tie.",
        ];
  const head = [
    '"""A Skewlab scene. It needs data.csv beside it, and: pip install imbalanced-learn',
    "",
    ...comparison,
    '"""',
  ];
  return [
    ...head,
    "",
    "from pathlib import Path",
    "",
    "import numpy as np",
    ...imports,
    "",
    ...body,
    "",
  ].join("\n");
}

/** `training` is for generated data, whose test rows are not its training rows. */
export function dataOf(tested: TestRows, training?: SceneRows): Generator<string> {
  const { features } = tested.data;
  const first = training?.inputRows ?? 0;
  const foldOf = foldOfEachRow(tested);
  const header = [...Array.from({ length: features }, (_, i) => `x${i + 1}`), "class", "part"];
  return csv(header, first + foldOf.length, (place) => {
    const [{ x, y }, row] =
      training && place < first ? [training, place] : [tested.data, place - first];
    return [
      ...x.subarray(row * features, (row + 1) * features),
      y[row],
      place < first ? 0 : foldOf[row],
    ];
  });
}
