import { computed } from "@preact/signals";
import { chainName, t } from "../kit/text/text";
import { shown } from "./engine/answers";
import { columnName, hasOwnScores } from "./table";

export const treatmentName = computed(() =>
  hasOwnScores.value ? columnName("scores") : chainName(shown.value.samplers),
);

export const baselineName = computed(() =>
  hasOwnScores.value ? columnName("baseline") : t("sampler.none"),
);

/** Without a treatment, the baseline would only repeat it. */
export const isTreated = computed(() => {
  const { data, samplers } = shown.value;
  return hasOwnScores.value ? data?.scores !== data?.baseline : samplers.length > 0;
});
