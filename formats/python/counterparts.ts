// Each method in imbalanced-learn or scikit-learn, and how it differs there.
// A call is the library's plain one where the counts prove that it will do. Otherwise it names
// one of helpers.ts, which decides from the rows that it is fitted to.
import type { Settings } from "../scene";
import {
  type Counts,
  cleaned,
  fewestRows,
  grown,
  isSmaller,
  shortfall,
  shrunk,
  UNKNOWN,
} from "./counts";

export interface Counterpart {
  /** Steps of a pipeline. */
  steps: string[];
  differences: string[];
}

export interface SamplerCounterpart extends Counterpart {
  leaves: Counts;
  /** Whether it can remove a whole class. */
  canEmpty?: boolean;
}

export interface ModelCounterpart extends Counterpart {
  /** Whether many rows share a score, so that rounding at the threshold would move them all. */
  hasTies?: boolean;
}

const RANDOM = "draws its own random numbers.";
const SEED = "random_state=SEED";

const one = (step: string, ...differences: string[]): Counterpart => ({
  steps: [step],
  differences,
});

export const written = (name: string, settings: string): string =>
  `FunctionSampler(func=${name}, kw_args=dict(${settings}))`;

/** A plain ratio must be a float, at most 1, and not yet met. */
export function strategy(
  helper: string,
  { ratio }: Settings,
  counts: Counts,
  isPlain = true,
): string {
  if (!isPlain || Number(ratio) > 1 || shortfall(counts, Number(ratio)) < 2)
    return `sampling_strategy=${helper}(${ratio})`;
  return `sampling_strategy=${ratio === 1 ? "1.0" : ratio}`;
}

/** A plain ratio rounds down, and Skewlab to the nearest row. */
const roundsAlike = ({ ratio }: Settings, { minority: [least, most] }: Counts): boolean =>
  ratio === 1 ||
  (most - least <= 1 && [least, most].every((rows) => (rows / Number(ratio)) % 1 < 0.5));

const others = (k: unknown, rows: number): string =>
  Number(k) < rows ? String(k) : `AtMost(n_neighbors=${k} + 1)`;

const isBoth = ({ clean }: Settings): boolean => clean === "both";
const cleaning = (s: Settings): string => `sampling_strategy=${isBoth(s) ? '"all"' : "[0]"}`;

export const SAMPLERS: Record<string, (s: Settings, counts: Counts) => SamplerCounterpart> = {
  "random-over": (s, counts) => ({
    ...one(
      `RandomOverSampler(${strategy("grow_to", s, counts)}, ${SEED})`,
      `RandomOverSampler ${RANDOM}`,
    ),
    leaves: grown(counts, Number(s.ratio)),
  }),
  smote: (s, counts) => ({
    ...one(
      `SMOTE(${strategy("grow_to", s, counts)}, k_neighbors=${others(s.k, counts.minority[0])}, ${SEED})`,
      "SMOTE draws parents at random, where Skewlab gives each the same number of children.",
    ),
    leaves: grown(counts, Number(s.ratio)),
  }),
  "borderline-smote": (s, counts) => ({
    ...one(
      `BorderlineSMOTE(${strategy("grow_to", s, counts)}, k_neighbors=${others(s.k, counts.minority[0])}, m_neighbors=${others(s.m, fewestRows(counts))}, kind="borderline-${s.variant}", ${SEED})`,
      "BorderlineSMOTE finds the same danger rows, but draws parents at random.",
      ...(s.variant === 2
        ? ["Its gap towards a majority row is a product of two uniform numbers, not one."]
        : []),
    ),
    // With no row in danger, it adds none.
    leaves: {
      ...counts,
      minority: [counts.minority[0], grown(counts, Number(s.ratio)).minority[1]],
    },
  }),
  adasyn(s, counts) {
    const [least, most] = counts.minority;
    const leaves = grown(counts, Number(s.ratio));
    // With a few children to a row, rounding each row's share does little harm.
    if (Number(s.k) >= least || !(shortfall(counts, Number(s.ratio)) >= 3 * most))
      return {
        ...one(written("adasyn", `ratio=${s.ratio}, k=${s.k}`), `ADASYN ${RANDOM}`),
        leaves,
      };
    return {
      ...one(
        `EvenADASYN(${strategy("grow_to", s, counts)}, n_neighbors=${s.k}, ${SEED})`,
        `ADASYN misses the count by rounding, and ${RANDOM}`,
      ),
      leaves: { ...counts, minority: [leaves.minority[0] - most, leaves.minority[1] + most] },
    };
  },
  "cluster-over": (s, { minority, majority }) => ({
    ...one(
      written(
        "cluster_over",
        `majority_clusters=${s.majorityClusters}, minority_clusters=${s.minorityClusters}`,
      ),
      `Cluster-based oversampling is written out below, since the library has none. It ${RANDOM}`,
    ),
    leaves: {
      minority: [Math.max(minority[0], majority[0]), UNKNOWN.minority[1]],
      majority: [majority[0], UNKNOWN.majority[1]],
    },
  }),
  "random-under": (s, counts) => ({
    ...one(
      `RandomUnderSampler(${strategy("shrink_to", s, counts, counts.minority[0] >= 30 || roundsAlike(s, counts))}, ${SEED})`,
      `RandomUnderSampler ${RANDOM}`,
    ),
    leaves: shrunk(counts, Number(s.ratio)),
  }),
  nearmiss: (s, counts) => ({
    ...one(
      isSmaller(counts) && Number(s.k) <= counts.minority[0]
        ? `NearMiss(${strategy("shrink_to", s, counts, roundsAlike(s, counts))}, version=${s.variant}, n_neighbors=${s.k})`
        : written("near_miss", `ratio=${s.ratio}, version=${s.variant}, k=${s.k}`),
    ),
    leaves: shrunk(counts, Number(s.ratio)),
  }),
  tomek: (s, counts) => ({
    ...one(`TomekLinks(${cleaning(s)})`),
    leaves: cleaned(counts, isBoth(s), counts.minority[1]),
    // Only a tiny class has every row in a link.
    canEmpty: Math.min(counts.minority[0], counts.majority[0]) < 30,
  }),
  enn: (s, counts) => ({
    ...one(
      // The library gives a tied vote to class 0, which only a minority row minds.
      Number(s.k) < fewestRows(counts) && (Number(s.k) % 2 === 1 || !isBoth(s))
        ? `EditedNearestNeighbours(${cleaning(s)}, n_neighbors=${s.k}, kind_sel="mode")`
        : written("edit", `k=${s.k}, classes=${isBoth(s) ? "[0, 1]" : "[0]"}`),
    ),
    leaves: cleaned(counts, isBoth(s)),
    canEmpty: true,
  }),
  cnn: (_, counts) => ({
    ...(isSmaller(counts)
      ? one(
          `CondensedNearestNeighbour(${SEED})`,
          `CondensedNearestNeighbour skips some rows, and ${RANDOM}`,
        )
      : one(written("condense", "at_once=False"), `Condensing ${RANDOM}`)),
    leaves: cleaned(counts, false),
  }),
  oss: (_, counts) => ({
    steps: isSmaller(counts)
      ? [`OneSidedSelection(${SEED})`]
      : [written("condense", "at_once=True"), "TomekLinks(sampling_strategy=[0])"],
    differences: [`One-sided selection ${RANDOM}`],
    leaves: cleaned(counts, false),
    canEmpty: Math.min(counts.minority[0], counts.majority[0]) < 30,
  }),
};

const isWeighted = ({ classWeight }: Settings): boolean => classWeight !== 1;
const classWeight = (s: Settings): string =>
  `class_weight=${s.classWeight === "balanced" ? '"balanced"' : `{0: 1, 1: ${s.classWeight}}`}`;
/** For a model that takes class weights itself. */
const ownWeight = (s: Settings): string => (isWeighted(s) ? `, ${classWeight(s)}` : "");
/** For one that takes only row weights. */
export const weighted = (s: Settings, model: string): string =>
  isWeighted(s) ? `Weighted(${model}, ${classWeight(s)})` : model;

export const tree = ({ maxDepth, minLeaf = 1 }: Settings, more = ""): string =>
  `DecisionTreeClassifier(max_depth=${maxDepth}, min_samples_leaf=${minLeaf}${more}, ${SEED})`;
const TREES =
  "Its trees work in float32, and of equally good cuts take one at random or by rounding, where Skewlab takes the first.";

const isUnsmoothed = ({ alpha }: Settings): boolean => Number(alpha) < 1e-100;

const bayes = (s: Settings, name: string, more = "", ...before: string[]): ModelCounterpart => ({
  steps: [
    ...before,
    weighted(
      s,
      isUnsmoothed(s)
        ? `Unsmoothed(${name}(${more}))`
        : `${name}(alpha=${s.alpha}${more && `, ${more}`})`,
    ),
  ],
  differences: [],
  hasTies: true,
});

const booster =
  (name: string, options: (s: Settings) => string, ...differences: string[]) =>
  (s: Settings): ModelCounterpart => ({
    ...one(
      weighted(s, `Boosting(${tree(s)}, rounds=${s.rounds}, ${options(s)})`),
      `${name} is written out below, since the libraries have none like Skewlab's.`,
      TREES,
      ...differences,
    ),
    hasTies: true,
  });

export const MODELS: Record<string, (s: Settings, counts: Counts) => ModelCounterpart> = {
  majority: () => one('DummyClassifier(strategy="constant", constant=0)'),
  logistic: (s) => ({
    steps: [
      ...(s.degree === 1 ? [] : [`PolynomialFeatures(${s.degree}, include_bias=False)`]),
      `LogisticRegression(C=${s.l2 === 0 ? "np.inf" : `1 / ${s.l2}`}${ownWeight(s)}, solver="newton-cholesky", tol=1e-12, max_iter=1000)`,
    ],
    differences:
      Number(s.l2) < 1e-3
        ? [
            "With next to no penalty, separable classes have no clear best fit, and solvers stop apart.",
          ]
        : [],
  }),
  "gaussian-nb": (s) => one(weighted(s, "GaussianNB()")),
  "multinomial-nb": (s) => bayes(s, "MultinomialNB", "", "StartAtZero()"),
  "bernoulli-nb": (s) =>
    // BernoulliNB takes absence as 1 less presence, where rounding loses a tiny alpha.
    Number(s.alpha) < 1e-3
      ? bayes(s, "CategoricalNB", "min_categories=2", `Binarizer(threshold=${s.binarize})`)
      : bayes(s, "BernoulliNB", `binarize=${s.binarize}`),
  "categorical-nb": (s) =>
    bayes(
      s,
      "CategoricalNB",
      "min_categories=8",
      'KBinsDiscretizer(8, encode="ordinal", strategy="uniform", subsample=None)',
    ),
  knn: (s, counts) =>
    isWeighted(s) || Number(s.k) > fewestRows(counts)
      ? { ...one(weighted(s, `Neighbours(${s.k})`)), hasTies: true }
      : one(`KNeighborsClassifier(${s.k})`),
  tree: (s) => ({ ...one(tree(s, ownWeight(s)), TREES), hasTies: true }),
  bagging(s, counts) {
    const smaller = Math.min(counts.minority[0], counts.majority[0]);
    // The libraries' draws miss a small class, and would convert the features only once.
    const isPlain =
      !isWeighted(s) &&
      !isUnsmoothed(s) &&
      smaller >= 30 &&
      !["multinomial-nb", "categorical-nb"].includes(String(s.base)) &&
      Number(s.k ?? 1) <= smaller / 2 &&
      !(s.balanced && Number(s.minLeaf) > 1);
    const base = MODELS[String(s.base)](
      { ...s, classWeight: 1 },
      isPlain ? counts : { minority: [0, 0], majority: [0, 0] },
    );
    const member = base.steps.at(-1);
    const plain = s.balanced
      ? `BalancedBaggingClassifier(${member}, ${s.rounds}, replacement=True, ${SEED})`
      : `BaggingClassifier(${member}, ${s.rounds}, ${SEED})`;
    const own = `Bagging(make_pipeline(${base.steps.join(", ")}), rounds=${s.rounds}, balanced=${s.balanced ? "True" : "False"})`;
    return {
      steps: isPlain ? base.steps.with(-1, plain) : [weighted(s, own)],
      differences: [
        `Bagging ${isPlain ? "does not draw within each class, and " : ""}${RANDOM}`,
        ...base.differences,
      ],
      hasTies: true,
    };
  },
  "adaboost-m1": (s) => ({
    ...one(
      weighted(s, `AdaBoostM1(${tree(s)}, n_estimators=${s.rounds}, ${SEED})`),
      TREES,
      "If its first tree is no better than chance, AdaBoostClassifier stops with an error.",
    ),
    hasTies: true,
  }),
  "adaboost-m2": booster("AdaBoost.M2", () => "soft=True"),
  adac1: booster("AdaC1", (s) => `inside=1 / ${s.costRatio}`),
  adac2: booster("AdaC2", (s) => `outside=1 / ${s.costRatio}`),
  adac3: booster("AdaC3", (s) => `inside=1 / ${s.costRatio}, outside=1 / ${s.costRatio}`),
  smoteboost: booster(
    "SMOTEBoost",
    (s) => `soft=True, resample=smote_round(${s.ratio}, k=${s.k})`,
    `Each round ${RANDOM}`,
  ),
  // imbalanced-learn's RUSBoostClassifier boosts as M1 does, not as M2, and scores far apart.
  rusboost: booster(
    "RUSBoost",
    (s) => `soft=True, resample=under_round(${s.ratio})`,
    `Each round ${RANDOM}`,
  ),
};

/** Where each name that a script may use comes from. */
export const MODULES: Record<string, string> = {
  imblearn: "FunctionSampler",
  "imblearn.ensemble": "BalancedBaggingClassifier",
  "imblearn.over_sampling": "ADASYN BorderlineSMOTE RandomOverSampler SMOTE SMOTENC",
  "imblearn.pipeline": "make_pipeline",
  "imblearn.under_sampling":
    "CondensedNearestNeighbour EditedNearestNeighbours NearMiss OneSidedSelection RandomUnderSampler TomekLinks",
  "scipy.spatial.distance": "cdist",
  "scipy.special": "softmax",
  "sklearn.base": "BaseEstimator TransformerMixin clone",
  "sklearn.cluster": "KMeans",
  "sklearn.compose": "make_column_transformer",
  "sklearn.dummy": "DummyClassifier",
  "sklearn.ensemble": "AdaBoostClassifier BaggingClassifier",
  "sklearn.impute": "SimpleImputer",
  "sklearn.linear_model": "LogisticRegression",
  "sklearn.metrics": "average_precision_score precision_score recall_score roc_auc_score",
  "sklearn.naive_bayes": "BernoulliNB CategoricalNB GaussianNB MultinomialNB",
  "sklearn.neighbors": "KNeighborsClassifier NearestNeighbors",
  "sklearn.preprocessing":
    "Binarizer KBinsDiscretizer OneHotEncoder OrdinalEncoder PolynomialFeatures StandardScaler",
  "sklearn.tree": "DecisionTreeClassifier",
  "sklearn.utils.class_weight": "compute_sample_weight",
};
