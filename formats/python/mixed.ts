// The counterparts on a table with categories or gaps, where they differ from those on plain numbers.
import type { Settings } from "../scene";
import { countValues } from "../sheet";
import type { TableInput } from "../table";
import {
  MODELS,
  type ModelCounterpart,
  SAMPLERS,
  type SamplerCounterpart,
  strategy,
  tree,
  weighted,
  written,
} from "./counterparts";
import { type Counts, UNKNOWN } from "./counts";

export interface Mix {
  /** The columns that hold categories. */
  categories: number[];
  hasNumbers: boolean;
}

/** Undefined for a table of numbers with no gap. */
export function mixOf({ x, y, features, columns }: TableInput): Mix | undefined {
  const valuesOf = (feature: number): Float64Array =>
    new Float64Array(y.length).map((_, row) => x[row * features + feature]);
  const categories = [...Array(features).keys()].filter(
    (feature) => columns?.[feature].levels || countValues(valuesOf(feature), 2)?.size === 2,
  );
  if (categories.length === 0 && !x.some(Number.isNaN)) return undefined;
  return { categories, hasNumbers: categories.length < features };
}

const TIES = "With categories alone many distances tie, and the libraries break ties another way.";

const SYNTHESIS: Record<string, (s: Settings) => string> = {
  smote: () => "",
  "borderline-smote": (s) => `, m=${s.m}, variant=${s.variant}`,
  adasyn: () => ", adaptive=True",
};

/** SMOTENC needs a category in every fold. SMOTEN gives a tied vote to the lowest level, where Skewlab draws. */
function synthesis(s: Settings, counts: Counts, mix: Mix): [step: string, difference: string] {
  const isPlain = mix.hasNumbers && mix.categories.length > 0 && Number(s.k) < counts.minority[0];
  if (s.method === "smote" && isPlain) {
    return [
      `SMOTENC(np.flatnonzero(levels).tolist(), ${strategy("grow_to", s, counts)}, k_neighbors=${s.k}, random_state=SEED)`,
      "SMOTENC draws parents at random, where Skewlab gives each the same number of children.",
    ];
  }
  return [
    written(
      "smote_mixed",
      `levels=levels, ratio=${s.ratio}, k=${s.k}${SYNTHESIS[String(s.method)](s)}`,
    ),
    "The sampler is written out below, since the library has none like it for these columns. It draws its own random numbers.",
  ];
}

export function mixedSampler(s: Settings, counts: Counts, mix: Mix): SamplerCounterpart {
  const method = String(s.method);
  // The library's CNN skips some rows, which shows on such tables. Unknown counts choose the helper.
  const plain = SAMPLERS[method](s, method === "cnn" ? UNKNOWN : counts);
  if (method.startsWith("random-")) return plain;
  const ties = mix.hasNumbers ? [] : [TIES];
  if (method in SYNTHESIS) {
    const [step, difference] = synthesis(s, counts, mix);
    return { ...plain, steps: [step], differences: [difference, ...ties] };
  }
  return {
    ...plain,
    steps: plain.steps.map((step) => `by_distance(${step}, levels)`),
    differences: [...plain.differences, ...ties],
  };
}

export function mixedModel(s: Settings, counts: Counts): ModelCounterpart {
  const id = String(s.model);
  if (id === "gaussian-nb") return { steps: [weighted(s, "MixedNB(levels)")], differences: [] };
  if (id === "bagging" && s.base === "gaussian-nb") {
    const written = MODELS.bagging(s, UNKNOWN);
    return {
      ...written,
      steps: written.steps.map((step) => step.replace("GaussianNB()", "MixedNB(levels)")),
    };
  }
  const plain = MODELS[id](s, counts);
  if (id === "smoteboost") {
    const options = `rounds=${s.rounds}, soft=True, resample=mixed_round(${s.ratio}, ${s.k}, levels)`;
    return { ...plain, steps: [weighted(s, `Boosting(OnLevels(${tree(s)}, levels), ${options})`)] };
  }
  return { ...plain, steps: ["one_hot(levels)", ...plain.steps] };
}
