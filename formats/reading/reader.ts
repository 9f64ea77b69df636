// Reads one file, and keeps it while the user decides what to take from it.
import type { SavedDocument } from "../document";
import { isSceneFile, readSceneFile } from "../scene-file";
import { type Choice, type ColumnFacts, factsOf, guessChoice } from "./guess";
import { type Selection, select, type Tally, tallyOf } from "./selection";
import { type Format, readSheet, type Sheet } from "./sheet";
import { isWorkbook, type Source, sourceOfText, sourcesOfWorkbook, textOf } from "./source";

export interface Preview extends Pick<Sheet, "hasHeader" | "decimal" | "titleRows" | "firstRows"> {
  sheets: string[];
  sheet: string;
  rows: number;
  columns: ColumnFacts[];
  guess: Choice;
}

export class Reader {
  #sheet!: Sheet;
  #facts: ColumnFacts[] = [];

  async read(
    file: ArrayBuffer,
    format: Format = {},
    onProgress: (share: number) => void = () => {},
  ): Promise<Preview | SavedDocument> {
    if (isSceneFile(file)) return readSceneFile(file);
    const sources = isWorkbook(file)
      ? await sourcesOfWorkbook(file)
      : new Map([["", sourceOfText(textOf(file))]]);
    // A cover sheet has fewer rows than the data.
    const [[fullest]] = [...sources].toSorted((a, b) => b[1].sample.length - a[1].sample.length);
    const name = format.sheet ?? fullest;
    const sheet = readSheet(sources.get(name) as Source, format, onProgress);
    const columns = factsOf(sheet);
    const guess = guessChoice(columns);
    this.#sheet = sheet;
    this.#facts = columns;
    const { hasHeader, decimal, titleRows, firstRows, rowNumbers, ragged } = sheet;
    const rows = rowNumbers.length + ragged.length;
    return {
      sheets: [...sources.keys()],
      sheet: name,
      hasHeader,
      decimal,
      titleRows,
      firstRows,
      rows,
      columns,
      guess,
    };
  }

  tally(choice: Choice): Tally {
    return tallyOf(this.#sheet, this.#facts, choice);
  }

  select(choice: Choice): Selection {
    return select(this.#sheet, this.#facts, choice);
  }
}
