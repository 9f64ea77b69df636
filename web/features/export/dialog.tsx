import "./export.css";
import { strToU8, Zip, ZipDeflate } from "fflate";
import { useState } from "preact/hooks";
import { curvesCsv, rowsCsv, scoresCsv, trialsCsv } from "../../../formats/csv";
import { dataOf, scriptOf } from "../../../formats/python/script";
import type { Curve } from "../../../wasm/index";
import { Dialog } from "../../kit/dialog";
import { blobOf, Copyable, eachPart, useSaving } from "../../kit/saving";
import { modelOf, treatmentOf } from "../../kit/text/entries";
import { t } from "../../kit/text/text";
import { forPoints, points, results, shown } from "../../state/engine/answers";
import { runJob } from "../../state/engine/jobs";
import { baselineName, isTreated, treatmentName } from "../../state/names";
import { sceneFile } from "../../state/scene-file";
import { hasOwnScores, ownTable } from "../../state/table";
import { isTournamentCurrent, tournament } from "../../state/tournament";
import { ChartExports } from "./charts";

const sceneRows = () => runJob("rows", forPoints(shown.value));
const rows = (isResampled: boolean) => async () =>
  blobOf(rowsCsv(await sceneRows(), isResampled, ownTable.value));

async function curves(): Promise<Blob> {
  const { treatment, baseline, best } = await runJob("curves", shown.value);
  const named = [
    [treatmentName.value, treatment],
    [baselineName.value, isTreated.value && baseline],
    [t("legend.best"), best],
  ];
  return blobOf(curvesCsv(named.filter((each): each is [string, Curve] => Boolean(each[1]))));
}

async function pythonZip(script: string): Promise<Blob> {
  const scene = shown.value;
  const data = dataOf(
    await runJob("testRows", scene),
    scene.data?.shape ? await sceneRows() : undefined,
  );
  const chunks: BlobPart[] = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk as BlobPart));
  for (const [name, parts] of Object.entries({ "scene.py": [script], "data.csv": data })) {
    const file = new ZipDeflate(name, { level: 1 });
    zip.add(file);
    await eachPart(parts, (part) => file.push(strToU8(part)));
    file.push(new Uint8Array(), true);
  }
  zip.end();
  return new Blob(chunks, { type: "application/zip" });
}

export function ExportDialog({ onClose }: { onClose(): void }) {
  const { button, status } = useSaving();
  const [showsScript, showScript] = useState(false);
  const { plan, trials = [] } = (isTournamentCurrent.value ? tournament.value : undefined) ?? {};
  const outcome = results.stale ? undefined : results.value?.treatment;
  const script =
    outcome &&
    scriptOf({
      scene: shown.value,
      outcome,
      training: points.stale ? undefined : points.value,
      columns: ownTable.value?.columns,
    });
  return (
    <Dialog title={t("export")} onClose={onClose}>
      <div class="export">
        <h3>{t("export.data")}</h3>
        <div class="buttons">
          {button(t("export.original"), "original.csv", rows(false))}
          {!hasOwnScores.value &&
            shown.value.samplers.length > 0 &&
            button(t("export.resampled"), "resampled.csv", rows(true))}
          {outcome &&
            button(t("export.scores"), "scores.csv", async () =>
              blobOf(scoresCsv(await runJob("testRows", shown.value))),
            )}
          {outcome && button(t("export.curves"), "curves.csv", curves)}
          {plan &&
            button(t("export.tournament"), "tournament.csv", () =>
              blobOf(
                trialsCsv(plan, trials, (entry) => [
                  treatmentOf(plan, entry),
                  modelOf(plan, entry),
                ]),
              ),
            )}
        </div>
        <ChartExports button={button} />
        {script && (
          <>
            <h3>{t("export.python")}</h3>
            <small>{t("export.python.about")}</small>
            <div class="buttons">
              {button(t("export.python.zip"), "skewlab-python.zip", () => pythonZip(script))}
              <button
                type="button"
                aria-expanded={showsScript}
                onClick={() => showScript(!showsScript)}
              >
                {t("export.python.show")}
              </button>
            </div>
            {showsScript && <Copyable label="scene.py" text={script} rows={14} />}
          </>
        )}
        <h3>{t("export.scene")}</h3>
        <small>{t("export.scene.about")}</small>
        <div class="buttons">{button(t("export.scene.save"), "scene.skewlab.json", sceneFile)}</div>
        {status}
      </div>
    </Dialog>
  );
}
