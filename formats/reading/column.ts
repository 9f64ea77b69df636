// One column of a table, gathered cell by cell, before it is known what it holds.
import { type Decimal, infinityIn, isMissing, numberIn, tidy } from "./cells";

const WHOLE = /^-?\d{1,15}$/;
/** More digits than a number keeps, as in a card's number. */
const LONG_CODE = /^\d{16,}$/;
const PLAIN = { point: /^-?\d{1,30}\.\d{1,30}$/, comma: /^-?\d{1,30},\d{1,30}$/ };
/** A plain decimal that is a thousand times more in the other style. */
const TWO_WAYS = /^-?[1-9]\d{0,2}[.,]\d{3}$/;

export interface Word {
  text: string;
  isMissing: boolean;
  /** What it is in the other style of decimal, if that makes it a number. */
  otherwise: number;
}

export class Column {
  /** NaN where the cell is no number. */
  values = new Float64Array(1024);
  /** For each row, its place in `words` counted from 1, or 0 for a number. Empty until there is a word. */
  codes = new Int32Array(0);
  readonly words: Word[] = [];
  size = 0;
  /** How many cells are numbers in this style of decimal only, and how many in the other only. */
  agreeing = 0;
  dissenting = 0;
  /** A cell that is another number in the other style. */
  ambiguous = "";
  /** The length of a whole number with zeros in front. */
  padding = 0;

  readonly #codeOfCell = new Map<string, number>();

  /** With `levels`, every cell is a word, and these are never missing. */
  constructor(
    private readonly decimal: Decimal,
    readonly levels?: string[],
  ) {}

  add(cell: string): void {
    if (this.size === this.values.length) this.#grow();
    this.values[this.size] = this.levels ? this.#addWord(cell) : this.#numberOf(cell);
    this.size++;
  }

  wordAt(row: number): Word | undefined {
    return row < this.codes.length && this.codes[row] ? this.words[this.codes[row] - 1] : undefined;
  }

  #grow(): void {
    const { values, codes } = this;
    this.values = new Float64Array(Math.ceil(values.length * 1.5));
    this.values.set(values);
    if (codes.length === 0) return;
    this.codes = new Int32Array(this.values.length);
    this.codes.set(codes);
  }

  #numberOf(cell: string): number {
    if (PLAIN[this.decimal].test(cell)) {
      if (TWO_WAYS.test(cell)) this.ambiguous ||= cell;
      else this.agreeing++;
      return Number(this.decimal === "point" ? cell : cell.replace(",", "."));
    }
    if (WHOLE.test(cell)) {
      if (cell[0] === "0" && cell.length > 1) this.padding = cell.length;
      return Number(cell);
    }
    if (this.#codeOfCell.has(cell) || LONG_CODE.test(cell)) return this.#addWord(cell);
    const value = numberIn(cell, this.decimal);
    if (Number.isNaN(value)) return infinityIn(cell) || this.#addWord(cell);
    const other = this.#otherwise(cell);
    if (Number.isNaN(other)) this.agreeing++;
    else if (other !== value) this.ambiguous ||= tidy(cell);
    return value;
  }

  #otherwise(cell: string): number {
    return numberIn(cell, this.decimal === "point" ? "comma" : "point");
  }

  #addWord(cell: string): number {
    let code = this.#codeOfCell.get(cell);
    if (code === undefined) {
      code = this.words.push({
        text: tidy(cell),
        isMissing: isMissing(cell) && (cell === "?" || !this.levels?.includes(cell)),
        otherwise: this.levels ? Number.NaN : this.#otherwise(cell),
      });
      this.#codeOfCell.set(cell, code);
    }
    if (this.codes.length === 0) this.codes = new Int32Array(this.values.length);
    this.codes[this.size] = code;
    const { otherwise, text } = this.words[code - 1];
    if (!Number.isNaN(otherwise) && !LONG_CODE.test(text)) this.dissenting++;
    return Number.NaN;
  }
}
