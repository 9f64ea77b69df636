// A small table of text that can be edited in place.

import { IconButton } from "../../kit/icon";
import { Scroller } from "../../kit/scroller";
import { language } from "../../kit/text/language";
import { t } from "../../kit/text/text";
import { type Cells, MOST_ROWS } from "./keys";

/** A message that holds a table, with | between its cells and ; between its rows. */
export const cellsOf = (message: string): Cells =>
  t(message)
    .split(";")
    .map((row) => row.split("|"));

/** A count in plain digits, or in the reader's own style. NaN for anything else. */
export function readCount(text: string): number {
  const [group, decimal] = [...(12345.6).toLocaleString(language.value.locale).replace(/\d/g, "")];
  const isGrouped = new RegExp(`^[1-9]\\d{0,2}(\\${group}\\d{3})+$`).test(text.trim());
  const plain = isGrouped ? text.replaceAll(group, "") : text.replace(decimal, ".");
  return /^\s*(\d+\.?\d*|\.\d+)\s*$/.test(plain) ? Number(plain) : Number.NaN;
}

interface Props {
  label: string;
  cells: Cells;
  /** The rows before this are not data, and cannot be removed. */
  firstRow: number;
  /** What a new row starts with. */
  blank: string[];
  onChange(cells: Cells): void;
}

export function CellInput(
  props: Pick<Props, "cells" | "onChange"> & {
    row: number;
    column: number;
    label: string;
    list?: string;
  },
) {
  const { cells, row, column, label, list, onChange } = props;
  return (
    <input
      type="text"
      maxLength={30}
      list={list}
      aria-label={label}
      value={cells[row][column]}
      onInput={({ currentTarget }) =>
        onChange(cells.with(row, cells[row].with(column, currentTarget.value)))
      }
    />
  );
}

export function Grid({ label, cells, firstRow, blank, onChange }: Props) {
  const [header] = cells;
  const rows = [...cells.keys()].slice(firstRow);
  return (
    <div>
      <Scroller label={label}>
        <table class="grid-editor">
          <tbody>
            {[0, ...rows].map((row) => (
              <tr key={row}>
                {header.map((name, column) => (
                  <td key={column}>
                    <CellInput
                      {...{ cells, row, column, onChange }}
                      label={
                        row
                          ? t("grid.cell", { name, row: row - firstRow + 1 })
                          : t("grid.name", { column: column + 1 })
                      }
                    />
                  </td>
                ))}
                <td>
                  {row > 0 && rows.length > 1 && (
                    <IconButton
                      icon="close"
                      label={t("grid.remove", { row: row - firstRow + 1 })}
                      onClick={() => onChange(cells.toSpliced(row, 1))}
                    />
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <button
        type="button"
        class="link"
        disabled={rows.length >= MOST_ROWS}
        onClick={() => onChange([...cells, blank])}
      >
        {t("grid.addRow")}
      </button>
    </div>
  );
}
