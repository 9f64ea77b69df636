// Makes a table that has been read the scene's data.

import type { OwnTable } from "../../../formats/document";
import { newId } from "../../../formats/document";
import type { Choice, ColumnFacts } from "../../../formats/reading/guess";
import type { Selection } from "../../../formats/reading/selection";
import { decision, model } from "../../../formats/scene";
import { t } from "../../kit/text/text";
import { own } from "../../state/document";
import { openTable } from "../../state/opening";

export const nameOf = (columns: ColumnFacts[], place: number): string =>
  columns[place].name || t("table.column", { number: place + 1 });

export function adoptTable(
  name: string,
  facts: ColumnFacts[],
  choice: Choice,
  selection: Selection,
): void {
  const { data, fileRows, sources } = selection;
  const classes = facts[choice.classColumn].levels?.map((level) => level.name) ?? [];
  const minority = classes[choice.minority];
  const table = {
    id: newId(),
    name,
    columns: sources.map(({ column, level }) =>
      level === undefined
        ? nameOf(facts, column)
        : `${nameOf(facts, column)} = ${facts[column].levels?.[level].name ?? ""}`,
    ),
    classColumn: nameOf(facts, choice.classColumn),
    classNames: [
      classes.length === 2 ? classes[1 - choice.minority] : t("table.rest", { name: minority }),
      minority,
    ],
    data,
    fileRows,
  } as OwnTable;
  const second = Math.min(1, data.features - 1);
  const isWide = data.features > 2 && !choice.areScores;
  const use = { table: table.id, axes: isWide ? "components" : "features", across: 0, up: second };
  const { scene } = own.present;
  const needsTuning = choice.areScores && data.x.some((score) => score < 0 || score > 1);
  openTable(table, {
    data: choice.areScores ? { ...use, scores: 0, baseline: second } : use,
    edits: [],
    // Polynomial terms that suit two features are far too many for thirty.
    model: model(scene.model.model, { ...scene.model, ...(isWide && { degree: 1 }) }),
    decision: decision({ ...scene.decision, ...(needsTuning && { rule: "f1" }) }),
  });
}
