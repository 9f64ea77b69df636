// The numbers behind a chart.
import { useState } from "preact/hooks";
import { Dialog } from "../dialog";
import { IconButton } from "../icon";
import { formatNumber } from "../text/format";
import { t } from "../text/text";

export interface TableData {
  columns: string[];
  rows: (string | number)[][];
  /** How many rows there are, where these are only some. */
  total?: number;
}

export function TableButton({ title, table }: { title: string; table(): TableData }) {
  const [isOpen, setOpen] = useState(false);
  const data = isOpen && table();
  return (
    <>
      <IconButton icon="table" label={t("chart.table", { title })} onClick={() => setOpen(true)} />
      {data && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {(data.total ?? 0) > data.rows.length && (
            <p class="note">{t("chart.some", { shown: data.rows.length, total: data.total })}</p>
          )}
          <table>
            <thead>
              <tr>
                {data.columns.map((column) => (
                  <th key={column}>{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {data.rows.map((row, line) => (
                <tr key={line}>
                  {row.map((cell, place) => (
                    <td key={place}>{typeof cell === "number" ? formatNumber(cell) : cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Dialog>
      )}
    </>
  );
}
