// One column of a table, gathered cell by cell, both as numbers and as labels.
import { type Decimal, isMissing, labelKey, numberIn, tidy } from "./cells";
import { MOST_CLASSES } from "./limits";

export interface Level {
  key: string;
  /** As the file first spells it. */
  name: string;
  count: number;
}

export const NO_LEVEL = 255;
/** In `values`, a cell that has text. A missing one is NaN. */
export const UNREADABLE = Number.POSITIVE_INFINITY;

/** No style of grouping digits looks like this, so it needs no closer look. */
const SURELY_DECIMAL = /^-?\d{1,30}\.(\d{1,2}|\d{4,})$/;
const WHOLE = /^-?\d{1,15}$/;

export class Column {
  values = new Float64Array(1024);
  /** For each row, its place in `levels`. */
  codes = new Uint8Array(1024);
  /** Null once there are too many to be classes. */
  levels: Level[] | null = [];
  size = 0;
  numbers = 0;
  texts = 0;
  firstText = "";
  /** How many cells are numbers in this style of decimal only, and how many in the other only. */
  agreeing = 0;
  dissenting = 0;
  /** A cell that is another number in the other style. */
  ambiguous = "";

  readonly #codeOfCell = new Map<string, number>();

  constructor(private readonly decimal: Decimal) {}

  add(cell: string): void {
    if (this.size === this.values.length) this.#grow();
    this.values[this.size] = this.#numberOf(cell);
    if (this.levels) this.codes[this.size] = this.#codeOf(cell, this.levels);
    this.size++;
  }

  #grow(): void {
    const { values, codes } = this;
    this.values = new Float64Array(Math.ceil(values.length * 1.5));
    this.values.set(values);
    this.codes = new Uint8Array(this.levels ? this.values.length : 0);
    if (this.levels) this.codes.set(codes);
  }

  #numberOf(cell: string): number {
    const isPlain = this.decimal === "point" && SURELY_DECIMAL.test(cell);
    if (isPlain || WHOLE.test(cell)) {
      this.numbers++;
      this.agreeing += Number(isPlain);
      return Number(cell);
    }
    if (isMissing(cell)) return Number.NaN;
    const value = numberIn(cell, this.decimal);
    const other = numberIn(cell, this.decimal === "point" ? "comma" : "point");
    if (Number.isNaN(value)) {
      this.texts++;
      this.firstText ||= tidy(cell);
      this.dissenting += Number(!Number.isNaN(other));
      return UNREADABLE;
    }
    this.numbers++;
    if (Number.isNaN(other)) this.agreeing++;
    else if (other !== value) this.ambiguous ||= tidy(cell);
    return value;
  }

  #codeOf(cell: string, levels: Level[]): number {
    let code = this.#codeOfCell.get(cell);
    if (code === undefined) {
      const key = labelKey(cell, this.decimal);
      // A dash is a missing number, but beside a plus it is a class.
      code =
        isMissing(cell) && key !== "-" ? NO_LEVEL : levels.findIndex((level) => level.key === key);
      if (code < 0) code = levels.push({ key, name: tidy(cell), count: 0 }) - 1;
      if (levels.length > MOST_CLASSES) this.levels = null;
      this.#codeOfCell.set(cell, code);
    }
    if (code !== NO_LEVEL) levels[code].count++;
    return code;
  }
}
