// The frame that every SVG chart shares: a title, a text alternative and a table behind it.
import "./chart.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../dialog";
import { IconButton } from "../icon";
import { typeScale, useWidth } from "../size";
import { formatNumber } from "../text/format";
import { t } from "../text/text";

export interface TableData {
  columns: string[];
  rows: (string | number)[][];
}

/** A button that opens the numbers behind a chart. */
export function TableButton({ title, table }: { title: string; table(): TableData }) {
  const [isOpen, setOpen] = useState(false);
  const data = isOpen && table();
  return (
    <>
      <IconButton icon="table" label={t("chart.table", { title })} onClick={() => setOpen(true)} />
      {data && (
        <Dialog title={title} onClose={() => setOpen(false)}>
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

interface Props {
  /** Names the chart in exported files. */
  id: string;
  title: string;
  hint?: string;
  /** The finding in words, for those who cannot see the chart. */
  summary: string;
  /** Its lines, for exported figures, which have no table beside them to say which is which. */
  legend?: { name: string; look: string }[];
  table(): TableData;
  height(width: number): number;
  children(width: number, height: number): ComponentChildren;
}

export function Chart({ id, title, hint, summary, legend, table, height, children }: Props) {
  const figure = useRef<HTMLElement>(null);
  const width = useWidth(figure) / typeScale.value;
  return (
    <figure
      ref={figure}
      class="chart"
      data-chart={id}
      aria-label={title}
      data-legend={JSON.stringify(legend, ["name", "look"])}
    >
      <figcaption>
        <span>
          <b>{title}</b> {hint && <span class="muted">{hint}</span>}
        </span>
        <TableButton title={title} table={table} />
      </figcaption>
      {width > 0 && (
        <svg viewBox={`0 0 ${width} ${height(width)}`} role="img" aria-label={summary}>
          {children(width, height(width))}
        </svg>
      )}
    </figure>
  );
}
