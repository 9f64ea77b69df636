// Reads a file into a sheet, and guesses what its columns are for.
import type { SavedDocument } from "../document";
import { isSceneFile, readSceneFile } from "../scene-file";
import type { Choice } from "../table";
import { arffSource, isArff } from "./arff";
import { delimitedSource } from "./delimited";
import { decode } from "./encoding";
import { type Format, type Gathered, gather } from "./gather";
import { classesOf, guessChoice } from "./guess";
import { checkSize, LIMITS, MOST_XLSX_MEGABYTES, Refusal } from "./limits";
import type { Source } from "./source";
import { tallyOf } from "./tally";
import { isWorkbook, sheetsOf } from "./workbook";

export interface Preview extends Gathered {
  kind: "text" | "arff" | "workbook";
  /** The names of a workbook's sheets, and of the one that was read. */
  sheetNames: string[];
  sheetName: string;
  /** Whether some bytes were no text in the encoding that was used. */
  isGarbled: boolean;
  guess: Choice;
}

type OnProgress = (share: number) => void;

function previewOf(source: Source, format: Format, onProgress: OnProgress): Preview {
  const gathered = gather(source, format, onProgress);
  const { columns } = gathered.sheet;
  const declared =
    source.declared?.findIndex(({ isClass }, i) => isClass && classesOf(columns[i])) ?? -1;
  const guess = guessChoice(gathered.sheet, declared < 0 ? undefined : declared);
  const kind = source.declared ? "arff" : "text";
  return { ...gathered, guess, kind, sheetNames: [], sheetName: "", isGarbled: false };
}

async function readText(
  file: ArrayBuffer,
  format: Format,
  onProgress: OnProgress,
): Promise<Preview> {
  checkSize(file.byteLength, LIMITS.megabytes);
  const text = (await decode(file, format.encoding)).replace(/\r\n?/g, "\n");
  if (text.slice(0, 200_000).includes("\0")) throw new Refusal("binary-file");
  if (!text.trim()) throw new Refusal("empty-file");
  const source = isArff(text) ? arffSource(text) : delimitedSource(text);
  return { ...previewOf(source, format, onProgress), isGarbled: text.includes("\ufffd") };
}

/** A cover or a list of codes has few values to learn from. */
function worthOf({ sheet, guess }: Preview): number {
  const { rows, problem } = tallyOf(sheet, guess);
  return problem ? 0 : rows * guess.features.length ** 2;
}

function readWorkbook(file: ArrayBuffer, format: Format, onProgress: OnProgress): Preview {
  checkSize(file.byteLength, MOST_XLSX_MEGABYTES);
  const previews: Preview[] = [];
  const refusals: Refusal[] = [];
  try {
    const sheets = sheetsOf(file);
    const sheetNames = sheets.map(({ name }) => name);
    for (const { name, isHidden, open } of sheets) {
      if (format.sheet === undefined ? isHidden : name !== format.sheet) continue;
      try {
        const preview = previewOf(open(), format, onProgress);
        previews.push({ ...preview, kind: "workbook", sheetNames, sheetName: name });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.push(error);
      }
    }
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("damaged-workbook");
  }
  const [best] = previews.toSorted((a, b) => worthOf(b) - worthOf(a));
  // A sheet that is too large is the data, whatever stands beside it.
  const tooLarge = refusals.find(({ note }) => note.code === "large-table");
  if (best && !(tooLarge && worthOf(best) === 0)) return best;
  throw tooLarge ?? refusals[0] ?? new Refusal("empty-file");
}

/** Rejects with a `Refusal`. */
export async function readFile(
  file: ArrayBuffer,
  format: Format = {},
  onProgress: OnProgress = () => {},
): Promise<Preview | SavedDocument> {
  if (isSceneFile(file)) return readSceneFile(file);
  return (isWorkbook(file) ? readWorkbook : readText)(file, format, onProgress);
}
