import "./export.css";
import { strToU8, Zip, ZipDeflate } from "fflate";
import { useState } from "preact/hooks";
import { dataOf, scriptOf } from "../../../formats/python/script";
import { Dialog } from "../../kit/dialog";
import { Copyable, eachPart, useSaving } from "../../kit/saving";
import { t } from "../../kit/text/text";
import { points, results, shown } from "../../state/engine/answers";
import { runJob } from "../../state/engine/jobs";
import { sceneFile } from "../../state/scene-file";
import { ownTable } from "../../state/table";
import { ChartExports } from "./charts";
import { DataExports, sceneRows } from "./data";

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
  const found = results.stale ? undefined : results.value;
  const script =
    found &&
    scriptOf({
      scene: shown.value,
      outcome: found.treatment,
      split: found.split,
      training: points.stale ? undefined : points.value,
      table: ownTable.value?.data,
    });
  return (
    <Dialog title={t("export")} onClose={onClose}>
      <div class="export">
        <DataExports button={button} />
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
