// Weka's ARFF, dense or sparse, and KEEL's dialect of it.
import { Refusal } from "./limits";
import { type Declared, type Row, SAMPLE_ROWS, type Source } from "./source";

const QUOTED = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const ATTRIBUTE = new RegExp(String.raw`^@attribute\s+(${QUOTED}|[^\s{]+)(.*)`, "is");
const LINES_A_REPORT = 10_000;

const unquoted = (text: string): string =>
  /^(['"]).*\1$/s.test(text) ? text.slice(1, -1).replace(/\\(['"\\%])/g, "$1") : text;

/** Split at the commas and tabs outside quotes, up to a comment. */
function piecesOf(line: string): string[] {
  const pieces: string[] = [];
  let [start, end, quote] = [0, 0, ""];
  for (; end < line.length; end++) {
    const letter = line[end];
    const opensWord = end === start || line[end - 1] === " ";
    if (quote) {
      if (letter === "\\") end++;
      else if (letter === quote) quote = "";
    } else if (opensWord && (letter === "'" || letter === '"')) quote = letter;
    else if (opensWord && letter === "%") break;
    else if (letter === "," || letter === "\t") {
      pieces.push(line.slice(start, end));
      start = end + 1;
    }
  }
  return [...pieces, line.slice(start, end)].map((piece) => piece.trim()).filter(Boolean);
}

const inBraces = (text: string): string[] => piecesOf(text.slice(1).replace(/\}[^{}'"]*$/, ""));

function declaredIn(head: string[]): Declared[] {
  const output = head.find((line) => /^@outputs?\s/i.test(line))?.replace(/^\S+\s+/, "");
  // A list of levels may run over several lines.
  const statements = head.join("\n").split(/\n(?=@)/);
  return statements.flatMap((statement) => {
    const [, spelt, rest] = ATTRIBUTE.exec(statement) ?? [];
    if (!spelt) return [];
    const [name, type] = [unquoted(spelt), rest.trim()];
    if (/^relational/i.test(type)) throw new Refusal("nested-arff", { column: name });
    const levels = type.startsWith("{") ? inBraces(type).map(unquoted) : undefined;
    return [{ name, levels, isClass: spelt === output }];
  });
}

function rowOf(line: string, declared: Declared[]): Row {
  if (!line.startsWith("{")) {
    // A row may end in its weight.
    const pieces = piecesOf(line.replace(/,\s*\{[\d.]+\}$/, ""));
    const isSpaced = pieces.length === 1 && declared.length > 1;
    return (isSpaced ? piecesOf(line.replaceAll(" ", ",")) : pieces).map(unquoted);
  }
  // What a sparse row leaves out is 0, or the first level.
  const row = declared.map(({ levels }) => levels?.[0] ?? "0");
  for (const piece of inBraces(line.replace(/,\s*\{[\d.]+\}$/, ""))) {
    const [, place, value] = /^(\d+)\s+(.*)/.exec(piece) ?? [];
    if (!(Number(place) < row.length)) return [];
    row[Number(place)] = unquoted(value);
  }
  return row;
}

const isStatement = (line: string): boolean => line !== "" && !/^[%#]/.test(line);

export function isArff(text: string): boolean {
  const lines = text.slice(0, 2 ** 20).split("\n");
  return /^@(relation|attribute)\b/i.test(lines.map((line) => line.trim()).find(isStatement) ?? "");
}

export function arffSource(text: string): Source {
  const lines = text.split("\n").map((line) => line.trim());
  const start = lines.findIndex((line) => /^@data\b/i.test(line)) + 1;
  if (start === 0) throw new Refusal("no-arff-data");
  const declared = declaredIn(lines.slice(0, start).filter(isStatement));
  const isRow = (line: string): boolean => line !== "" && !line.startsWith("%");
  const first = lines.slice(start).filter(isRow).slice(0, SAMPLE_ROWS);
  return {
    delimiter: ",",
    declared,
    sample: first.map((line) => rowOf(line, declared)),
    read(onRow, onProgress) {
      for (let line = start; line < lines.length; line++) {
        if (isRow(lines[line])) onRow(rowOf(lines[line], declared), line + 1);
        if (line % LINES_A_REPORT === 0) onProgress(line / lines.length);
      }
    },
  };
}
