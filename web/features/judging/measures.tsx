// Every measure, each with its formula in the present counts.

import { catalog } from "virtual:catalog";
import { useState } from "preact/hooks";
import type { MatrixMeasure, Measure } from "../../../wasm/index";
import type { Cell } from "../../kit/text/format";
import { cellText, formatNumber, measureText } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { results, shown } from "../../state/engine/answers";
import { guideLines, useWorking } from "./answers";
import { FoldValues } from "./folds";

const CELLS: Cell[] = ["tp", "fp", "fn", "tn"];

export function Measures() {
  const [chosen, choose] = useState<Measure>("precision");
  const formula = catalog.measures.find(({ id }) => id === chosen)?.formula ?? "";
  const lit = CELLS.filter((cell) => formula.includes(cell.toUpperCase()));
  const cells = useWorking(chosen as MatrixMeasure, lit) ?? results.value?.rounded;
  if (!results.value || !cells) return null;

  const { treatment, folds } = results.value;
  const { beta, missCost, falseAlarmCost } = shown.value.decision;
  const stakes: Record<string, unknown> = { β: beta, Cfn: missCost, Cfp: falseAlarmCost };
  const filled = formula.replace(/[TF][PN]|β|Cf[np]/g, (name) =>
    name in stakes
      ? formatNumber(Number(stakes[name]), "exact")
      : cellText(cells, name.toLowerCase() as Cell),
  );
  const value = treatment.measures[chosen];
  return (
    <div class="measures">
      <div class="measure-list">
        {catalog.measures.map(({ id }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === chosen}
            onPointerEnter={() => choose(id)}
            onFocus={() => choose(id)}
            onClick={() => choose(id)}
          >
            {t(`measure.${id}`)} <b>{measureText(id, treatment.measures[id])}</b>
          </button>
        ))}
      </div>
      <div class="formula-box" aria-live="polite">
        <p>
          <b>{t(`measure.${chosen}`)}.</b> {t(`term.${chosen}.about`)}
        </p>
        {chosen === "rocAuc" && guideLines.value && (
          <p>{t("measures.grade", { grade: t(`grade.${guideLines.value.grade}`) })}</p>
        )}
        {formula && (
          <>
            <p>{formula}</p>
            <p>
              = {filled} = <b>{measureText(chosen, value)}</b>
            </p>
            {Number.isNaN(value) && <p>{t("measures.undefined")}</p>}
            {chosen === "mcc" && cells.tp * cells.tn + cells.fp * cells.fn === 0 && value === 0 && (
              <p>{t("measures.noCorrelation")}</p>
            )}
            <small>{t("measures.cells")}</small>
          </>
        )}
        {folds > 1 && <FoldValues measure={chosen} />}
      </div>
    </div>
  );
}
