// One measure fold by fold, as cross_val_score gives it.
import type { Measure } from "../../../wasm/index";
import { measureText } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { shown } from "../../state/engine/answers";
import { query } from "../../state/engine/query";

const byFold = query("folds", () => [shown.value]);

export function FoldValues({ measure }: { measure: Measure }) {
  if (!byFold.value) return null;
  const { folds, mean } = byFold.value;
  return (
    <small>
      {t("measures.folds", {
        values: folds.map(({ measures }) => measureText(measure, measures[measure])).join(" · "),
        mean: measureText(measure, mean[measure]),
      })}
    </small>
  );
}
