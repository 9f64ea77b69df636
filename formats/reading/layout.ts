// Where in a file its table begins.
import { isMissing, isNumber, tidy } from "./cells";
import { Refusal } from "./limits";
import { commonWidth, type Row } from "./source";

export interface Layout {
  width: number;
  /** The rows before the data, the header among them. */
  start: number;
  /** Undefined where the columns have no names. */
  header?: Row;
}

const MOST_TITLE_ROWS = 40;

const isText = (cell = ""): boolean => !isMissing(cell) && !isNumber(cell);
const filled = (row: Row): number => row.filter((cell) => cell.trim()).length;

/** Names that are mostly numbers: 0, 1, 2, or rising years beside a word that its column never repeats. */
function hasNumbersForNames([first, ...rest]: Row[]): boolean {
  const numbers = first.filter(isNumber).map(Number);
  const areRising = numbers.every(
    (value, place) => Number.isInteger(value) && (place === 0 || value === numbers[place - 1] + 1),
  );
  const standsAlone = (cell: string, column: number): boolean =>
    isText(cell) &&
    rest.every((row) => tidy(row[column] ?? "").toLowerCase() !== tidy(cell).toLowerCase());
  const isCounting = numbers[0] === 0 && numbers.length === first.length && first.length > 2;
  return areRising && (isCounting || (numbers.length > 1 && first.some(standsAlone)));
}

/** `hasHeader` overrules the guess. */
export function layoutOf(sample: Row[], hasHeader?: boolean): Layout {
  const width = commonWidth(sample);
  const even = sample.filter((row) => row.length === width);
  const numeric = [...Array(width).keys()].filter((column) => {
    const cells = even.map((row) => row[column]).filter((cell) => !isMissing(cell));
    return cells.length > 0 && 2 * cells.filter(isNumber).length >= cells.length;
  });
  if (width < 2 || numeric.length === 0 || sample.length < 2) throw new Refusal("no-table");

  const isData = (row: Row): boolean =>
    row.length === width &&
    2 * filled(row) > width &&
    2 * numeric.filter((column) => isText(row[column])).length < numeric.length;
  // A title may hold numbers, but no header follows a second row of data.
  const steady = sample
    .slice(0, MOST_TITLE_ROWS)
    .findIndex((row, place) => isData(row) && isData(sample[place + 1] ?? row));
  const above = sample.slice(0, Math.max(0, steady));
  // A row of data with an odd value still has a class that other rows have.
  const hasKnownLabel = (row: Row): boolean =>
    row.some(isNumber) &&
    even.some(
      (other) =>
        other !== row && row.some((cell, column) => isText(cell) && cell === other[column]),
    );
  const isNames = (row: Row): boolean =>
    !isData(row) &&
    !hasKnownLabel(row) &&
    2 * filled(row) >= width &&
    row.some(isText) &&
    row.length >= width - 1 &&
    filled(row) <= width;
  const names = above.filter(isNames).toSorted((a, b) => filled(b) - filled(a));
  const header = names.findLast((row) => filled(row) === filled(names[0]));

  if (header) {
    const place = above.indexOf(header);
    if (hasHeader === false) return { width, start: place };
    // R leaves the column of row names without a heading.
    const isShort = header.length < width && even.some((row) => row[width - 1].trim());
    return { width, start: place + 1, header: isShort ? ["", ...header] : header };
  }
  const start = Math.max(
    0,
    sample.findIndex((row) => isData(row) || hasKnownLabel(row)),
  );
  const isNamed = hasHeader ?? hasNumbersForNames(sample.slice(start));
  return isNamed ? { width, start: start + 1, header: sample[start] } : { width, start };
}
