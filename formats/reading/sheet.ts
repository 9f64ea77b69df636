// A whole table, read into columns.
import { type Decimal, numberIn, tidy } from "./cells";
import { Column } from "./column";
import { layoutOf } from "./layout";
import { LIMITS, Refusal } from "./limits";
import type { Row, Source } from "./source";

/** What the user has said about a file, in place of a guess. */
export interface Format {
  sheet?: string;
  hasHeader?: boolean;
  decimal?: Decimal;
}

export interface Sheet {
  /** Empty where a column has none. */
  names: string[];
  columns: Column[];
  hasHeader: boolean;
  /** Undefined if the file does not tell, and it matters. */
  decimal?: Decimal;
  titleRows: number;
  firstRows: Row[];
  /** Counted from 1 among the data rows: those in `columns`, and those with the wrong number of cells. */
  rowNumbers: number[];
  ragged: number[];
}

const ROWS_SHOWN = 5;

const sum = (columns: Column[], count: "agreeing" | "dissenting"): number =>
  columns.reduce((total, column) => total + column[count], 0);

function gather(
  source: Source,
  hasHeader: boolean | undefined,
  decimal: Decimal,
  onProgress: (share: number) => void,
): Sheet {
  const { width, start, header } = layoutOf(source.sample, hasHeader);
  if (width > LIMITS.columns) throw new Refusal("large-table", LIMITS);
  const sheet: Sheet = {
    names: Array.from({ length: width }, (_, column) =>
      tidy(header?.[column] ?? "").replace(/\s+/g, " "),
    ),
    columns: Array.from({ length: width }, () => new Column(decimal)),
    hasHeader: header !== undefined,
    decimal,
    titleRows: start - (header ? 1 : 0),
    firstRows: source.sample.slice(start, start + ROWS_SHOWN),
    rowNumbers: [],
    ragged: [],
  };
  let number = -start;
  source.read((rows, share) => {
    for (const row of rows) {
      if (++number <= 0) continue;
      // Some programs drop the empty cells at the end of a row. Between spaces, any cell may be the lost one.
      const isTooShort = row.length < width && source.delimiter === " ";
      if (isTooShort || row.slice(width).some((cell) => cell.trim())) {
        sheet.ragged.push(number);
        continue;
      }
      sheet.rowNumbers.push(number);
      for (let column = 0; column < width; column++) sheet.columns[column].add(row[column] ?? "");
    }
    if (number > LIMITS.rows || number * width > LIMITS.values)
      throw new Refusal("large-table", LIMITS);
    onProgress(share);
  });
  return sheet;
}

export function readSheet(
  source: Source,
  format: Format,
  onProgress: (share: number) => void,
): Sheet {
  const read = (decimal: Decimal): Sheet => gather(source, format.hasHeader, decimal, onProgress);
  if (format.decimal) return read(format.decimal);

  const fitting = (decimal: Decimal): number =>
    source.sample.flat().filter((cell) => !Number.isNaN(numberIn(cell, decimal))).length;
  const guess = fitting("comma") > fitting("point") ? "comma" : "point";
  const sheet = read(guess);
  const { columns } = sheet;
  if (sum(columns, "dissenting") > sum(columns, "agreeing"))
    return read(guess === "point" ? "comma" : "point");
  // With nothing else to go by, 1.234 is a decimal, except among the semicolons that go with decimal commas.
  const isOpen = ({ ambiguous }: Column): boolean =>
    ambiguous.includes(",") || (ambiguous !== "" && source.delimiter === ";");
  return sum(columns, "agreeing") === 0 && columns.some(isOpen)
    ? { ...sheet, decimal: undefined }
    : sheet;
}
