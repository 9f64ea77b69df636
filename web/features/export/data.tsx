// Rows, scores, curves and a tournament's trials, as files for a spreadsheet.
import { useState } from "preact/hooks";
import { csvOf, styleLike } from "../../../formats/csv";
import { curvesGrid, type Grid, rowsGrid, scoresGrid, trialsGrid } from "../../../formats/grids";
import { isRealTable } from "../../../formats/real/link";
import type { Decimal } from "../../../formats/sheet";
import { decimalOf } from "../../../formats/worksheet";
import { xlsxOf } from "../../../formats/xlsx";
import type { Curve, SceneRows } from "../../../wasm/index";
import { Select } from "../../kit/controls/fields";
import { blobOf, type useSaving } from "../../kit/saving";
import { modelOf, treatmentOf } from "../../kit/text/entries";
import { language } from "../../kit/text/language";
import { t } from "../../kit/text/text";
import { forPoints, results, shown } from "../../state/engine/answers";
import { runJob } from "../../state/engine/jobs";
import { baselineName, isTreated, treatmentName } from "../../state/names";
import { hasOwnScores, ownTable } from "../../state/table";
import { isTournamentCurrent, tournament } from "../../state/tournament";

type Format = Decimal | "xlsx";
const FORMATS: Format[] = ["point", "comma", "xlsx"];

/** That of the user's file, or else of their language. */
function usualFormat(): Format {
  const table = ownTable.value;
  if (!table || isRealTable(table)) return decimalOf(language.value.id);
  return table.sheet.delimiter ? table.sheet.decimal : "xlsx";
}

function fileOf(grid: Grid, format: Format): Promise<Blob> {
  if (format === "xlsx") return xlsxOf(grid);
  const sheet = ownTable.value?.sheet;
  const style = sheet?.decimal === format ? sheet : { decimal: format, delimiter: "," };
  return blobOf(csvOf(grid, styleLike(style)));
}

export const sceneRows = (): Promise<SceneRows> => runJob("rows", forPoints(shown.value));

const rows = (isResampled: boolean) => async (): Promise<Grid> =>
  rowsGrid(await sceneRows(), isResampled, ownTable.value);

const scores = async (): Promise<Grid> =>
  scoresGrid(await runJob("testRows", shown.value), ownTable.value);

async function curves(): Promise<Grid> {
  const { treatment, baseline, best } = await runJob("curves", shown.value);
  const named = [
    [treatmentName.value, treatment],
    [baselineName.value, isTreated.value && baseline],
    [t("legend.best"), best],
  ];
  return curvesGrid(named.filter((each): each is [string, Curve] => Boolean(each[1])));
}

export function DataExports({ button }: Pick<ReturnType<typeof useSaving>, "button">) {
  const [format, setFormat] = useState(usualFormat);
  const { plan, trials = [] } = (isTournamentCurrent.value ? tournament.value : undefined) ?? {};
  const hasResults = !results.stale && results.value !== undefined;
  const offer = (id: string, make: () => Grid | Promise<Grid>) =>
    button(t(`export.${id}`), `${id}.${format === "xlsx" ? "xlsx" : "csv"}`, async () =>
      fileOf(await make(), format),
    );
  return (
    <>
      <h3>{t("export.data")}</h3>
      <Select
        label={t("export.fileType")}
        options={FORMATS.map((id): [Format, string] => [id, t(`export.fileType.${id}`)])}
        value={format}
        onChange={setFormat}
      />
      <div class="buttons">
        {offer("original", rows(false))}
        {!hasOwnScores.value && shown.value.samplers.length > 0 && offer("resampled", rows(true))}
        {hasResults && offer("scores", scores)}
        {hasResults && offer("curves", curves)}
        {plan &&
          offer("tournament", () =>
            trialsGrid(plan, trials, (entry) => [treatmentOf(plan, entry), modelOf(plan, entry)]),
          )}
      </div>
    </>
  );
}
