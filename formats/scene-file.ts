// A document as JSON. docs/data.md has the format.

import { type SavedDocument, writeTournament } from "./document";
import { checkSize, MOST_SCENE_MEGABYTES, Refusal } from "./reading/limits";
import { isListOf, migrated, readTable, type TableRecord, writeTable } from "./table-record";
import { readTournament } from "./tournament-file";

const FORMAT = "skewlab-scene";
/** So many bytes tell a scene file from a table. */
export const SCENE_HEAD = 100_000;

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
  yield JSON.stringify({ format: FORMAT, version: 2, link, use, lesson }).slice(0, -1);
  if (tournament) yield `,\n"tournament":${writeTournament(tournament)}`;
  if (table) {
    yield ',\n"table":';
    yield* writeTable(table);
  }
  yield "}\n";
}

function parse(text: string): SavedDocument | undefined {
  const {
    format,
    version,
    link,
    use,
    lesson,
    table: record,
    tournament: results,
  } = JSON.parse(text);
  if (format !== FORMAT || ![1, 2].includes(version) || !isListOf("string", [link, lesson ?? ""]))
    return undefined;
  const tournament = results && readTournament(results);
  if (!record) return { link, lesson, tournament };
  const { axes, across, up, scores, baseline } = use;
  const areScores = scores !== undefined;
  const table = readTable(version === 1 ? (migrated(record, areScores) as TableRecord) : record);
  const isColumn = (value: unknown): boolean => typeof value === "number" && value in table.columns;
  const isWhole =
    ["features", "components"].includes(axes) &&
    [across, up, ...(areScores ? [scores, baseline] : [])].every(isColumn);
  if (!isWhole) return undefined;
  const kept = { axes, across, up, ...(areScores && { scores, baseline }) };
  return { link, use: kept, lesson, tournament, table };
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
