// The Data step, when the data is a table.
import "./tables.css";
import { useMemo } from "preact/hooks";
import type { Value } from "../../../wasm/index";
import { Select } from "../../kit/controls/fields";
import { t } from "../../kit/text/text";
import { change } from "../../state/document";
import { dataSettings } from "../../state/owners";
import { hasOwnScores, ownTable } from "../../state/table";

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
      onChange={(value) => change({ data: { ...data, [key]: value } })}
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
