// Each method in imbalanced-learn or scikit-learn, and how it differs there.
import type { Settings } from "../scene/scene";

export interface Counterpart {
  /** Steps of a pipeline. */
  steps: string[];
  differences?: string[];
}

type Translate = (settings: Settings) => Counterpart;

const RANDOM = "draws its own random numbers.";
const SEED = "random_state=SEED";

const cleaning = ({ clean }: Settings): string =>
  `sampling_strategy=${clean === "both" ? '"all"' : "[0]"}`;
const ratio = (settings: Settings): string =>
  `sampling_strategy=${Number(settings.ratio)
    .toFixed(6)
    .replace(/0{1,5}$/, "")}`;
const one = (step: string, ...differences: string[]): Counterpart => ({
  steps: [step],
  differences,
});

export const SAMPLERS: Record<string, Translate> = {
  "random-over": (s) =>
    one(`RandomOverSampler(${ratio(s)}, ${SEED})`, `RandomOverSampler ${RANDOM}`),
  smote: (s) =>
    one(
      `SMOTE(${ratio(s)}, k_neighbors=${s.k}, ${SEED})`,
      "SMOTE draws parents at random, where Skewlab gives each the same number of children.",
    ),
  "borderline-smote": (s) =>
    one(
      `BorderlineSMOTE(${ratio(s)}, k_neighbors=${s.k}, m_neighbors=${s.m}, kind="borderline-${s.variant}", ${SEED})`,
      "BorderlineSMOTE finds the same danger rows, but draws parents at random.",
      ...(s.variant === 2
        ? ["Its gap towards a majority row is a product of two uniform numbers, not one."]
        : []),
    ),
  adasyn: (s) =>
    one(
      `ADASYN(${ratio(s)}, n_neighbors=${s.k}, ${SEED})`,
      `ADASYN misses the count by rounding, fails on separated classes, and ${RANDOM}`,
    ),
  "cluster-over": () =>
    one(
      `RandomOverSampler(${SEED})`,
      "Cluster-based oversampling has NO COUNTERPART. Plain random oversampling stands in.",
    ),
  "random-under": (s) =>
    one(`RandomUnderSampler(${ratio(s)}, ${SEED})`, `RandomUnderSampler ${RANDOM}`),
  nearmiss: (s) => one(`NearMiss(${ratio(s)}, version=${s.variant}, n_neighbors=${s.k})`),
  tomek: (s) => one(`TomekLinks(${cleaning(s)})`),
  enn: (s) =>
    one(
      `EditedNearestNeighbours(${cleaning(s)}, n_neighbors=${s.k}, kind_sel="mode")`,
      ...(Number(s.k) % 2
        ? []
        : ["EditedNearestNeighbours gives a tied vote to class 0, where Skewlab keeps the row."]),
    ),
  cnn: () =>
    one(
      `CondensedNearestNeighbour(${SEED})`,
      `CondensedNearestNeighbour skips some rows, and ${RANDOM}`,
    ),
  oss: () => one(`OneSidedSelection(${SEED})`, `OneSidedSelection ${RANDOM}`),
};

const tree = ({ maxDepth, minLeaf = 1 }: Settings): string =>
  `DecisionTreeClassifier(max_depth=${maxDepth}, min_samples_leaf=${minLeaf}, ${SEED})`;
const TREES = "Its trees work in float32, and choose between equally good cuts at random.";
const boosted = (s: Settings, name = "AdaBoostClassifier", more = ""): string =>
  `${name}(${tree(s)}, n_estimators=${s.rounds}, ${more}${SEED})`;
const standIn =
  (name: string): Translate =>
  (s) =>
    one(boosted(s), `${name} has NO COUNTERPART. AdaBoost.M1 stands in.`);

export const MODELS: Record<string, Translate> = {
  majority: () => one('DummyClassifier(strategy="constant", constant=0)'),
  logistic: ({ degree, l2 }) => ({
    steps: [
      ...(degree === 1 ? [] : [`PolynomialFeatures(${degree}, include_bias=False)`]),
      `LogisticRegression(C=${l2 === 0 ? "np.inf" : `1 / ${l2}`}, solver="newton-cholesky", tol=1e-12, max_iter=1000)`,
    ],
  }),
  "gaussian-nb": () => one("GaussianNB()"),
  "multinomial-nb": ({ alpha }) => ({ steps: ["StartAtZero()", `MultinomialNB(alpha=${alpha})`] }),
  "bernoulli-nb": ({ alpha, binarize }) => one(`BernoulliNB(alpha=${alpha}, binarize=${binarize})`),
  "categorical-nb": ({ alpha }) => ({
    steps: [
      'KBinsDiscretizer(8, encode="ordinal", strategy="uniform", subsample=None)',
      `CategoricalNB(alpha=${alpha}, min_categories=8)`,
    ],
  }),
  knn: ({ k }) => one(`KNeighborsClassifier(${k})`),
  tree: (s) => one(tree(s), TREES),
  bagging(s) {
    const { steps } = MODELS[String(s.base)](s);
    const member = steps.at(-1);
    const bag = s.balanced
      ? `BalancedBaggingClassifier(${member}, ${s.rounds}, replacement=True, ${SEED})`
      : `BaggingClassifier(${member}, ${s.rounds}, ${SEED})`;
    return {
      steps: steps.with(-1, bag),
      differences: [`Bagging does not draw within each class, and ${RANDOM}`],
    };
  },
  "adaboost-m1": (s) => one(boosted(s), TREES),
  "adaboost-m2": standIn("AdaBoost.M2"),
  adac1: standIn("AdaC1"),
  adac2: standIn("AdaC2"),
  adac3: standIn("AdaC3"),
  smoteboost: standIn("SMOTEBoost"),
  rusboost: (s) =>
    one(
      boosted(s, "RUSBoostClassifier", `${ratio(s)}, `),
      `RUSBoostClassifier boosts as M1 does, not as M2, and ${RANDOM}`,
    ),
};

/** Where each name that a script may use comes from. */
export const MODULES: Record<string, string> = {
  "imblearn.ensemble": "BalancedBaggingClassifier RUSBoostClassifier",
  "imblearn.over_sampling": "ADASYN BorderlineSMOTE RandomOverSampler SMOTE",
  "imblearn.pipeline": "make_pipeline",
  "imblearn.under_sampling":
    "CondensedNearestNeighbour EditedNearestNeighbours NearMiss OneSidedSelection RandomUnderSampler TomekLinks",
  "sklearn.base": "BaseEstimator TransformerMixin clone",
  "sklearn.dummy": "DummyClassifier",
  "sklearn.ensemble": "AdaBoostClassifier BaggingClassifier",
  "sklearn.linear_model": "LogisticRegression",
  "sklearn.metrics": "average_precision_score precision_score recall_score roc_auc_score",
  "sklearn.naive_bayes": "BernoulliNB CategoricalNB GaussianNB MultinomialNB",
  "sklearn.neighbors": "KNeighborsClassifier",
  "sklearn.preprocessing": "KBinsDiscretizer PolynomialFeatures StandardScaler",
  "sklearn.tree": "DecisionTreeClassifier",
  "sklearn.utils.class_weight": "compute_sample_weight",
};
