// Every measure, each with its formula in the present counts.
import { useEffect, useState } from "preact/hooks";
import type { Measure } from "../../wasm/index";
import { results, shown } from "../engine/answers";
import { type Cell, litCells } from "../results/matrix";
import { formatNumber } from "../text/format";
import { t } from "../text/text";
import { guideLines } from "./answers";

const RECALL = "TP / (TP + FN)";
const SPECIFICITY = "TN / (TN + FP)";
const ALL = "(TP + FP + FN + TN)";

const FORMULAS: Partial<Record<Measure, string>> = {
  accuracy: `(TP + TN) / ${ALL}`,
  error: `(FP + FN) / ${ALL}`,
  balancedAccuracy: `(${RECALL} + ${SPECIFICITY}) / 2`,
  precision: "TP / (TP + FP)",
  recall: RECALL,
  specificity: SPECIFICITY,
  npv: "TN / (TN + FN)",
  falsePositiveRate: "FP / (FP + TN)",
  falseNegativeRate: "FN / (TP + FN)",
  f1: "2 × TP / (2 × TP + FP + FN)",
  fBeta: "(1 + β²) × TP / ((1 + β²) × TP + β² × FN + FP)",
  gMean: `√(${RECALL} × ${SPECIFICITY})`,
  mcc: "(TP × TN − FP × FN) / √((TP + FP) (TP + FN) (TN + FP) (TN + FN))",
  positiveLikelihoodRatio: `(${RECALL}) / (FP / (FP + TN))`,
  negativeLikelihoodRatio: `(FN / (TP + FN)) / (${SPECIFICITY})`,
  cost: "FP × Cfp + FN × Cfn",
};

export const MEASURES = ["rocAuc", "averagePrecision", ...Object.keys(FORMULAS)] as Measure[];

const CELLS: Cell[] = ["tp", "fp", "fn", "tn"];

export const measureText = (id: Measure, value: number): string =>
  formatNumber(value, id === "cost" || id.endsWith("Ratio") ? "plain" : 3);

export function Measures() {
  const [chosen, choose] = useState<Measure>("precision");
  const formula = FORMULAS[chosen] ?? "";
  useEffect(() => {
    litCells.value = CELLS.filter((cell) => formula.includes(cell.toUpperCase()));
    return () => {
      litCells.value = [];
    };
  }, [formula]);
  if (!results.value) return null;

  const { treatment, folds } = results.value;
  const { beta, missCost, falseAlarmCost } = shown.value.decision;
  const stakes: Record<string, unknown> = { β: beta, Cfn: missCost, Cfp: falseAlarmCost };
  const filled = formula.replace(/[TF][PN]|β|Cf[np]/g, (name) =>
    formatNumber(Number(stakes[name] ?? treatment.confusion[name.toLowerCase() as Cell])),
  );
  const value = treatment.measures[chosen];
  return (
    <div class="measures">
      <div class="measure-list">
        {MEASURES.map((id) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === chosen}
            onPointerEnter={() => choose(id)}
            onFocus={() => choose(id)}
            onClick={() => choose(id)}
          >
            {t(`measure.${id}`)}{" "}
            <b>
              {id === "rocAuc" && guideLines.value && `${t(`grade.${guideLines.value.grade}`)} · `}
              {measureText(id, treatment.measures[id])}
            </b>
          </button>
        ))}
      </div>
      <div class="formula-box" aria-live="polite">
        <p>
          <b>{t(`measure.${chosen}`)}.</b> {t(`term.${chosen}.about`)}
        </p>
        {formula && (
          <>
            <p>{formula}</p>
            <p>
              = {filled} {folds > 1 && chosen !== "cost" ? "≈" : "="}{" "}
              <b>{measureText(chosen, value)}</b>
            </p>
            {Number.isNaN(value) && <p>{t("measures.undefined")}</p>}
            <small>
              {t("measures.cells")} {folds > 1 && t("measures.folds")}
            </small>
          </>
        )}
      </div>
    </div>
  );
}
