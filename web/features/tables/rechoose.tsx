// Changes the choice of columns of the table on show, without its file.
import "./tables.css";
import { useState } from "preact/hooks";
import type { OwnTable } from "../../../formats/table";
import { Dialog } from "../../kit/dialog";
import { t } from "../../kit/text/text";
import { scene } from "../../state/document";
import { results } from "../../state/engine/answers";
import { hasOwnScores, ownTable } from "../../state/table";
import { adoptTable, negateScores } from "./adopt";
import { ChoiceForm } from "./choice-form";

function Backwards({ table }: { table: OwnTable }) {
  const auc = results.value?.treatment.measures.rocAuc ?? 1;
  if (results.stale || !(auc < 0.5)) return null;
  const feature = Number(scene.value.data?.scores);
  return (
    <>
      <p class="note">{t("table.backwards", { column: table.columns[feature] })}</p>
      <button type="button" onClick={() => negateScores(table, feature)}>
        {t("table.negate")}
      </button>
    </>
  );
}

export function TableChoice() {
  const [isOpen, setOpen] = useState(false);
  const table = ownTable.value;
  if (!table) return null;
  return (
    <div class="table-choice">
      {hasOwnScores.value && <Backwards table={table} />}
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {t("table.rechoose")}
      </button>
      {isOpen && (
        <Dialog title={t("table.rechoose")} size="medium" onClose={() => setOpen(false)}>
          <ChoiceForm
            key={table.id}
            sheet={table.sheet}
            first={table.choice}
            onTake={(choice) => {
              setOpen(false);
              if (choice !== table.choice)
                adoptTable(table.name, table.sheet, choice, table.credit);
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
