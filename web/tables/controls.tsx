// The Data step, when the data is a table.
import "./tables.css";
import { useMemo } from "preact/hooks";
import type { Value } from "../../wasm/index";
import { Select } from "../controls/fields";
import { dataSettings } from "../controls/owners";
import { zoom } from "../plot/viewport";
import { change } from "../scene/state";
import { hasOwnScores, ownTable } from "../scene/table";
import { t } from "../text/text";

export function TableControls() {
  const [table, data] = [ownTable.value, dataSettings.value];
  const minority = useMemo(() => table?.data.y.reduce((sum, label) => sum + label, 0), [table]);
  if (!table || !data) return null;
  const select = (key: string, options: [Value, string][]) => (
    <Select
      name={key}
      label={t(`table.${key}`)}
      options={options}
      value={data[key]}
      onChange={(value) => {
        change({ data: { ...data, [key]: value } });
        zoom.set("");
      }}
    />
  );
  const column = (key: string) => select(key, [...table.columns.entries()]);
  return (
    <div class="table-controls">
      <b>{table.name}</b>
      <small>
        {t("table.size", { rows: table.data.y.length, minority, name: table.classNames[1] })}
      </small>
      {hasOwnScores.value ? (
        <>
          {column("scores")}
          {column("baseline")}
        </>
      ) : (
        <>
          <small>{t("table.standardised")}</small>
          {select(
            "axes",
            ["features", "components"].map((id) => [id, t(`table.axes.${id}`)]),
          )}
        </>
      )}
      {data.axes === "features" && (
        <div class="pair">
          {column("across")}
          {column("up")}
        </div>
      )}
    </div>
  );
}
