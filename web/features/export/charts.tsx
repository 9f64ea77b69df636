// The charts that are on the page, each as a picture or a table.

import { signal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { chartsOnShow } from "../../kit/charts/chart";
import { TableButton } from "../../kit/charts/data-table";
import { dataText, pipelineText } from "../../kit/controls/describe";
import { Select } from "../../kit/controls/fields";
import { Features } from "../../kit/feature";
import type { useSaving } from "../../kit/saving";
import { t } from "../../kit/text/text";
import { onWhite } from "../../kit/theme";
import { shown } from "../../state/engine/answers";
import { treatmentName } from "../../state/names";
import { hasOwnScores, ownTable } from "../../state/table";
import { pngOf, svgOf } from "./picture-file";
import type { SheetFormat } from "./sheet";
import { FORMATS, Sheet } from "./sheet";

const format = signal<SheetFormat>("slide");

function sceneCaption(): string {
  const { samplers, model, decision } = shown.value;
  const pipeline = hasOwnScores.value
    ? treatmentName.value
    : pipelineText(samplers, model, decision);
  const deployed = typeof decision.deployment === "number" ? [t("caption.deployed", decision)] : [];
  return [dataText(shown.value, ownTable.value), pipeline, ...deployed].join(" · ");
}

export function ChartExports({ button }: Pick<ReturnType<typeof useSaving>, "button">) {
  const features = useContext(Features);
  const charts = new Map(chartsOnShow.value.map((each) => [each.current.id, each]));
  if (charts.size === 0) return null;
  return (
    <>
      <h3>{t("export.charts")}</h3>
      <Select
        label={t("export.format")}
        options={(Object.keys(FORMATS) as SheetFormat[]).map((id) => [
          id,
          t(`export.format.${id}`),
        ])}
        value={format.value}
        onChange={(id) => {
          format.value = id;
        }}
      />
      {[...charts].map(([id, chart]) => {
        const { title: name, table } = chart.current;
        const draw = (): string =>
          svgOf(
            <Features.Provider value={features}>
              <Sheet
                chart={{ ...chart.current, caption: chart.current.caption ?? sceneCaption() }}
                format={format.value}
              />
            </Features.Provider>,
          );
        const svg = (): string => (format.value === "column" ? onWhite(draw) : draw());
        const file = `${id}-${format.value}`;
        return (
          <div key={id} class="buttons">
            <span>{name}</span>
            {table && <TableButton title={name} table={table} />}
            {button(
              "SVG",
              `${file}.svg`,
              () => new Blob([svg()], { type: "image/svg+xml" }),
              t("export.chart", { name, format: "SVG" }),
            )}
            {button(
              "PNG",
              `${file}.png`,
              () => pngOf(svg()),
              t("export.chart", { name, format: "PNG" }),
            )}
          </div>
        );
      })}
    </>
  );
}
