import { computed } from "@preact/signals";
import { LONGEST_NAME, NAMES } from "../../formats/view";
import type { Tick } from "../kit/plot/axis-ticks";
import { formatNumber } from "../kit/text/format";
import { chainName, t } from "../kit/text/text";
import { scene } from "./document";
import { points, shown } from "./engine/answers";
import { viewKey } from "./keys";
import { dataSettings } from "./owners";
import { columnName, hasOwnScores, ownTable } from "./table";

/** The paper has a name of its own for SMOTE on each kind of table. */
export const samplingName = computed(() => {
  const { numbers, categories } = points.value ?? {};
  const suffix = categories ? (numbers ? "-NC" : "-N") : "";
  return chainName(shown.value.samplers, suffix);
});

export const treatmentName = computed(() =>
  hasOwnScores.value ? columnName("scores") : samplingName.value,
);

export const baselineName = computed(() =>
  hasOwnScores.value ? columnName("baseline") : t("sampler.none"),
);

/** Without a treatment, the baseline would only repeat it. */
export const isTreated = computed(() => {
  const { data, samplers } = shown.value;
  return hasOwnScores.value ? data?.scores !== data?.baseline : samplers.length > 0;
});

const given = Object.fromEntries(NAMES.map((key) => [key, viewKey(key)]));

/** The scene's own word for a class, or a table's where that is a word. */
export function ownClassName(role: "minority" | "majority"): string {
  const inFile = ownTable.value?.classNames[Number(role === "minority")] ?? "";
  return given[`${role}Name`].value || (/\p{L}/u.test(inFile) ? inFile.slice(0, LONGEST_NAME) : "");
}

export const classNames = computed(() => ({
  minority: ownClassName("minority") || t("role.minority"),
  majority: ownClassName("majority") || t("role.majority"),
}));

export function featureName(feature: number): string {
  const subscript = String(feature + 1).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
  return (
    ownTable.value?.columns[feature] ??
    ([given.xName, given.yName][feature]?.value || `x${subscript}`)
  );
}

/** A category's value, as the engine gives it. */
export function levelName(feature: number, value: number): string {
  if (!Number.isFinite(value)) return t(Number.isNaN(value) ? "level.missing" : "level.rare");
  return ownTable.value?.data.columns[feature].levels?.[value] ?? formatNumber(value);
}

function axisName(axis: number): string {
  if (!ownTable.value) return featureName(axis);
  if (scene.value.data?.axes !== "components") return columnName(axis ? "up" : "across");
  return t("plot.component", { number: axis + 1, share: points.value?.explained?.[axis] ?? 0 });
}

const axisTexts = [0, 1].map((axis) => computed(() => axisName(axis)));
export const axisNames = computed(() => axisTexts.map(({ value }) => value));

/** Each level lies at its number, and a gap one past the last. */
function levelsAlong(feature: number): Tick[] | undefined {
  const { x, features, columns } = ownTable.value?.data ?? {};
  if (!x || !features || !columns?.[feature].levels) return undefined;
  const values = [...new Set(x.filter((_, i) => i % features === feature))];
  const present = values.filter(Number.isFinite).sort((a, b) => a - b);
  const ticks = present.map((value): Tick => [value, levelName(feature, value)]);
  const gap: Tick = [(present.at(-1) ?? 0) + 1, t("level.missing")];
  return present.length < values.length ? [...ticks, gap] : ticks;
}

export const axisLevels = computed(() => {
  const { axes, across, up } = dataSettings.value ?? {};
  return axes === "features" ? [across, up].map((feature) => levelsAlong(Number(feature))) : [];
});
