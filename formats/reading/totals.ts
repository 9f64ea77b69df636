// Rows at the foot of a table that sum it up.
import type { Column } from "./column";

const MOST_FOOTER_ROWS = 4;
const TOTAL =
  /^((grand |sub)?totals?|totais|total geral|sum|soma|mean|average|média|合计|总计|平均|합계|총계|평균):?$/i;

/** Whether the cell is the sum of those above it, and too large to be so by chance. */
function isSum({ values }: Column, row: number): boolean {
  let [sum, largest] = [0, 0];
  for (let above = 0; above < row; above++) {
    sum += values[above] || 0;
    largest = Math.max(largest, Math.abs(values[above] || 0));
  }
  return Math.abs(sum) > 3 * largest && Math.abs(values[row] - sum) <= 1e-3 * Math.abs(sum);
}

function isCalledTotal(column: Column, row: number): boolean {
  const word = column.wordAt(row);
  // "Average" may be a level like any other.
  return !!word && TOTAL.test(word.text) && column.codes.indexOf(column.codes[row]) === row;
}

export function totalRows(columns: Column[]): number[] {
  const { size } = columns[0];
  const last = Array.from({ length: MOST_FOOTER_ROWS }, (_, i) => size - MOST_FOOTER_ROWS + i);
  return last.filter(
    (row) =>
      row > 1 &&
      (columns.some((column) => isCalledTotal(column, row)) ||
        columns.some((column) => isSum(column, row))),
  );
}
