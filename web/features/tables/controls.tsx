// The Data step, when the data is a table.
import "./tables.css";
import { useMemo } from "preact/hooks";
import { SPLITS, type SplitRule } from "../../../formats/scene";
import { splitOf } from "../../../formats/split";
import type { OwnTable } from "../../../formats/table";
import type { Value } from "../../../wasm/index";
import { Select } from "../../kit/controls/fields";
import { t } from "../../kit/text/text";
import { change, scene } from "../../state/document";
import { dataSettings } from "../../state/owners";
import { hasOwnScores, ownTable, showsColumns } from "../../state/table";

function SplitControl({ table }: { table: OwnTable }) {
  const names = { folds: "", group: table.groupName, time: table.timeName };
  const rules = SPLITS.filter((rule) => names[rule] !== undefined);
  if (rules.length < 2) return null;
  const by = splitOf(scene.value, table.data);
  return (
    <>
      <Select
        name="split"
        label={t("split")}
        options={rules.map((rule): [SplitRule, string] => [
          rule,
          t(`split.${rule}`, { name: names[rule] }),
        ])}
        value={by}
        onChange={(rule) => change({ split: { by: rule } })}
      />
      {by === "folds" && table.groupName && (
        <p class="note">{t("split.leaks", { name: table.groupName })}</p>
      )}
    </>
  );
}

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
      {table.credit && <small>{table.credit}</small>}
      <SplitControl table={table} />
      {hasOwnScores.value ? (
        <>
          {column("scores")}
          {column("baseline")}
        </>
      ) : (
        <>
          <small>{t("table.standardised")}</small>
          {!showsColumns.value &&
            select(
              "axes",
              ["features", "components"].map((id) => [id, t(`table.axes.${id}`)]),
            )}
        </>
      )}
      {data.axes === "features" && !showsColumns.value && (
        <div class="pair">
          {column("across")}
          {column("up")}
        </div>
      )}
    </div>
  );
}
