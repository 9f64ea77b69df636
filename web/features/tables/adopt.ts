// Makes a table that has been read the scene's data.
import { batch } from "@preact/signals";
import { readLink } from "../../../formats/link";
import type { Choice, ColumnFacts } from "../../../formats/reading/guess";
import type { Selection } from "../../../formats/reading/selection";
import { decision, lookOf, model, type Settings } from "../../../formats/scene";
import type { SavedScene } from "../../../formats/scene-file";
import { t } from "../../kit/text/text";
import { linkTrouble } from "../../state/address";
import { experiment, openScene, view } from "../../state/document";
import { type OwnTable, tables } from "../../state/table";

export const nameOf = (columns: ColumnFacts[], place: number): string =>
  columns[place].name || t("table.column", { number: place + 1 });

/** Earlier tables stay, so that undo can bring them back. */
function keep(table: OwnTable, use: Settings): Settings {
  const id = `table${tables.size + 1}`;
  tables.set(id, table);
  return { table: id, ...use };
}

export function adoptTable(
  name: string,
  facts: ColumnFacts[],
  choice: Choice,
  selection: Selection,
): void {
  const { data, fileRows, sources } = selection;
  const classes = facts[choice.classColumn].levels?.map((level) => level.name) ?? [];
  const minority = classes[choice.minority];
  const table: OwnTable = {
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
  };
  const second = Math.min(1, data.features - 1);
  const isWide = data.features > 2 && !choice.areScores;
  const use = { axes: isWide ? "components" : "features", across: 0, up: second };
  const scene = experiment.peek();
  const needsTuning = choice.areScores && data.x.some((score) => score < 0 || score > 1);
  batch(() => {
    linkTrouble.value = null;
    openScene({
      ...scene,
      data: keep(table, choice.areScores ? { ...use, scores: 0, baseline: second } : use),
      edits: [],
      // Polynomial terms that suit two features are far too many for thirty.
      model: model(scene.model.model, { ...scene.model, ...(isWide && { degree: 1 }) }),
      decision: decision({ ...scene.decision, ...(needsTuning && { rule: "f1" }) }),
      view: lookOf(view.peek()),
    });
  });
}

export function adoptScene({ link, use = {}, table }: SavedScene): void {
  const { scene, ignored, lacksTable } = readLink(link);
  const trouble = { ignored, lacksTable: lacksTable && !table };
  batch(() => {
    openScene(table ? { ...scene, data: keep(table, use) } : scene);
    linkTrouble.value = ignored.length > 0 || trouble.lacksTable ? trouble : null;
  });
}
