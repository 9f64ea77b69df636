// Makes a choice from a sheet the scene's data.

import type { Sheet } from "../../../formats/sheet";
import type { Choice, OwnTable, Wording } from "../../../formats/table";
import { nameIn, sceneOnTable, tableOf } from "../../../formats/table";
import { t } from "../../kit/text/text";
import { own } from "../../state/document";
import { openTable } from "../../state/opening";

const WORDING: Wording = {
  column: (number) => t("table.column", { number }),
  rest: (name) => t("table.rest", { name }),
};

/** With a name for every column, in the page's language. */
export const named = (sheet: Sheet): Sheet => ({
  ...sheet,
  columns: sheet.columns.map((each, place) => ({ ...each, name: nameIn(sheet, place, WORDING) })),
});

export function adoptTable(name: string, sheet: Sheet, choice: Choice, credit?: string): void {
  const table = { ...tableOf(name, sheet, choice, WORDING), ...(credit && { credit }) };
  openTable(table, sceneOnTable(own.present.scene, table));
}

/** Turns one column of scores round. The same columns stay on show. */
export function negateScores({ name, sheet, choice, credit }: OwnTable, feature: number): void {
  const [place, before] = [choice.features[feature], choice.negated ?? []];
  const negated = before.includes(place)
    ? before.filter((each) => each !== place)
    : [...before, place];
  const table = { ...tableOf(name, sheet, { ...choice, negated }, WORDING), credit };
  const { scene } = own.present;
  openTable(table, { ...sceneOnTable(scene, table), data: { ...scene.data, table: table.id } });
}
