// A small table of text that can be edited in place.

import { useState } from "preact/hooks";
import type { Cells } from "../../../formats/worksheet";
import { decimalOf, MOST_ROWS, withCounts } from "../../../formats/worksheet";
import { textWidth } from "../../kit/charts/lettering";

import { IconButton } from "../../kit/icon";
import { Scroller } from "../../kit/scroller";
import { language } from "../../kit/text/language";
import { t } from "../../kit/text/text";

/** A message that holds a table, with | between its cells and ; between its rows. */
export const cellsOf = (message: string): Cells =>
  t(message)
    .split(";")
    .map((row) => row.split("|"));

/** With the counts read as the reader writes them. */
export const counted = (cells: Cells, namesAt: 0 | -1): Cells =>
  withCounts(cells, namesAt, decimalOf(language.value.id));

export const textOfCell = (cell: string | number): string =>
  cell.toLocaleString(language.value.locale, { useGrouping: false, maximumFractionDigits: 12 });

interface Props {
  label: string;
  cells: Cells;
  /** The rows before this are not data, and cannot be removed. */
  firstRow: number;
  /** What a new row starts with. */
  blank: Cells[number];
  onChange(cells: Cells, gesture?: string): void;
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
  // What is typed stays as it is typed, until the cell is left.
  const [draft, setDraft] = useState<string>();
  const type = (text: string): void => {
    setDraft(text);
    onChange(cells.with(row, cells[row].with(column, text)), "typing");
  };
  return (
    <input
      type="text"
      maxLength={30}
      style={{
        minWidth: `${Math.max(2.5, textWidth(textOfCell(cells[row][column]), 13, 600) / 16 + 1)}rem`,
      }}
      list={list}
      aria-label={label}
      value={draft ?? textOfCell(cells[row][column])}
      onInput={({ currentTarget }) => type(currentTarget.value)}
      onBlur={() => setDraft(undefined)}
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
