// A document as JSON. docs/data.md has the format.

import type { OwnTable, SavedDocument } from "./document";
import { newId } from "./document";
import { checkSize, MOST_SCENE_MEGABYTES, Refusal } from "./reading/limits";
import { readTournament, writeTournament } from "./tournament-file";

const FORMAT = "skewlab-scene";
/** So many bytes tell a scene file from a table. */
export const SCENE_HEAD = 100_000;
const VALUES_A_PART = 50_000;

export function isSceneFile(file: ArrayBuffer): boolean {
  const start = new TextDecoder().decode(file.slice(0, SCENE_HEAD));
  return /^\s*\{/.test(start) && start.includes(FORMAT);
}

/** In parts, since a large table's text is too much to make at once. */
export function* writeSceneFile({
  link,
  use,
  lesson,
  table,
  tournament,
}: SavedDocument): Generator<string> {
  yield JSON.stringify({ format: FORMAT, version: 1, link, use, lesson }).slice(0, -1);
  if (tournament) yield `,\n"tournament":${writeTournament(tournament)}`;
  if (!table) return yield "}\n";
  const { id: _, data, fileRows, ...names } = table;
  yield `,"table":${JSON.stringify(names).slice(0, -1)}`;
  for (const [key, values] of Object.entries({ fileRows, y: data.y, x: data.x })) {
    yield `,\n"${key}":[`;
    for (let i = 0; i < values.length; i += VALUES_A_PART) {
      yield (i ? "," : "") + values.subarray(i, i + VALUES_A_PART).join();
    }
    yield "]";
  }
  yield "}}\n";
}

const isListOf = (type: string, value: unknown, length?: number): boolean =>
  Array.isArray(value) &&
  value.length === (length ?? value.length) &&
  value.every((each) => typeof each === type);

function parse(text: string): SavedDocument | undefined {
  const { format, version, link, use, lesson, table, tournament: results } = JSON.parse(text);
  if (format !== FORMAT || version !== 1 || !isListOf("string", [link, lesson ?? ""]))
    return undefined;
  const tournament = results && readTournament(results);
  if (!table) return { link, lesson, tournament };
  const { name, columns, classColumn, classNames, fileRows, x, y } = table;
  const isColumn = (value: unknown): boolean => typeof value === "number" && value in columns;
  const { axes, across, up, scores, baseline } = use;
  const isWhole =
    isListOf("string", [name, classColumn]) &&
    isListOf("string", columns) &&
    isListOf("string", classNames, 2) &&
    isListOf("number", fileRows, y.length) &&
    isListOf("number", x, y.length * columns.length) &&
    y.every((label: unknown) => label === 0 || label === 1) &&
    ["features", "components"].includes(axes) &&
    [across, up, ...(scores === undefined ? [] : [scores, baseline])].every(isColumn);
  if (!isWhole) return undefined;
  const data = { x: Float64Array.from(x), y: Uint8Array.from(y), features: columns.length };
  return {
    link,
    use: { axes, across, up, ...(scores !== undefined && { scores, baseline }) },
    lesson,
    tournament,
    table: {
      id: newId(),
      name,
      columns,
      classColumn,
      classNames,
      fileRows: Int32Array.from(fileRows),
      data,
    } as OwnTable,
  };
}

export function readSceneFile(file: ArrayBuffer): SavedDocument {
  checkSize(file.byteLength, MOST_SCENE_MEGABYTES);
  const text = new TextDecoder().decode(file);
  try {
    const scene = parse(text);
    if (scene) return scene;
  } catch {
    // Broken JSON and a missing part get the same answer.
  }
  throw new Refusal("bad-scene-file");
}
