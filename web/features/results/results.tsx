import "./results.css";
import { computed } from "@preact/signals";
import type { Scene } from "../../../formats/scene";
import { Slot } from "../../kit/feature";
import { t } from "../../kit/text/text";
import { results } from "../../state/engine/answers";
import { ownTable } from "../../state/table";
import { PrecisionRecall, Roc } from "./curves";
import { Histogram } from "./histogram";
import { Matrix } from "./matrix";
import { Scores } from "./scores";
import { SceneNotes, Sentence } from "./sentence";

const method = computed(() => {
  if (!results.value || !results.args) return "";
  const { testRows, folds, split } = results.value;
  const { data, edits } = results.args[0] as Scene;
  if (data?.scores !== undefined && split !== "time") return t("results.scores", { testRows });
  const { groupName, timeName } = ownTable.value ?? {};
  const name = split === "time" ? timeName : groupName;
  if (split !== "fresh") return t(`results.${split}`, { testRows, folds, name });
  return t(edits.length > 0 ? "results.painted" : "results.fresh", { testRows });
});

export function Results() {
  return (
    <section class="results" aria-labelledby="results">
      <h2 id="results">
        {t("results")} <small>{method}</small>
      </h2>
      <Sentence />
      <SceneNotes />
      <div class="curves">
        <Roc />
        <PrecisionRecall />
      </div>
      <Scores />
      <Histogram />
      <Matrix />
      <Slot name="results" />
    </section>
  );
}
