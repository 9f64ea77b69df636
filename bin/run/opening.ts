// A file and a link as a document, by the page's own reader.

import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { SavedDocument } from "../../formats/document";
import { readLink, writeLink } from "../../formats/link";
import { savedOnTable } from "../../formats/link-on-table";
import { WELCOME } from "../../formats/presets";
import { labelKey } from "../../formats/reading/cells";
import { classesOf, guessChoice } from "../../formats/reading/guess";
import { checkSize, MOST_SCENE_MEGABYTES, Refusal } from "../../formats/reading/limits";
import { type Preview, readFile } from "../../formats/reading/reader";
import { tallyOf } from "../../formats/reading/tally";
import { realIdIn } from "../../formats/real/link";
import { loadRealTable, savedOnRealTable } from "../../formats/real/load";
import { type Choice, nameIn, type OwnTable, sceneOnTable, tableOf } from "../../formats/table";

export interface Request {
  file?: string;
  link?: string;
  class?: string;
  minority?: string;
}

export interface Opened {
  saved: SavedDocument;
  /** The file's rows that take no part. */
  leftOut: number;
}

const MOST_LISTED = 30;

/** The place of the name that was asked for. Its spelling counts only where two are alike without it. */
function placeOf(wanted: string, names: string[], lack: string): number {
  const keyed = names.map(labelKey).indexOf(labelKey(wanted));
  const place = names.includes(wanted) ? names.indexOf(wanted) : keyed;
  if (place >= 0) return place;
  const listed = names.slice(0, MOST_LISTED).map((name) => JSON.stringify(name));
  const more = names.length > MOST_LISTED ? " and more" : "";
  throw new Error(`${lack} ${JSON.stringify(wanted)}. It has ${listed.join(", ")}${more}.`);
}

function choiceOf({ sheet, guess }: Preview, name: string, request: Request): Choice {
  if (request.class === undefined && request.minority === undefined) return guess;
  const names = sheet.columns.map((_, place) => nameIn(sheet, place));
  const column =
    request.class === undefined
      ? guess.classColumn
      : placeOf(request.class, names, `${name} has no column`);
  const classes = classesOf(sheet.columns[column]);
  const owner = `The column ${JSON.stringify(names[column])}`;
  if (!classes)
    throw new Error(`${owner} cannot be the class: it has one value, dates, or too many values.`);
  if (request.minority === undefined) return guessChoice(sheet, column);
  const values = classes.map((each) => each.name);
  return guessChoice(
    sheet,
    column,
    classes[placeOf(request.minority, values, `${owner} has no value`)].value,
  );
}

/** With no link, it is the scene that the page opens on, as it stands once the table is open. */
function welcomeOn(table: OwnTable): string {
  const { scene } = readLink(WELCOME);
  return writeLink({ ...scene, ...sceneOnTable(scene, table) });
}

function openTable(preview: Preview, name: string, request: Request): Opened {
  const choice = choiceOf(preview, name, request);
  const { problem, losses } = tallyOf(preview.sheet, choice);
  if (problem) throw new Refusal(problem.code, problem);
  const table = tableOf(name, preview.sheet, choice);
  return {
    saved: savedOnTable(request.link || welcomeOn(table), table),
    leftOut: [...preview.skipped, ...losses].reduce((sum, { count }) => sum + count, 0),
  };
}

async function openScene(saved: SavedDocument, request: Request): Promise<Opened> {
  if (request.class !== undefined || request.minority !== undefined)
    throw new Error("--class and --minority need a FILE that is a table.");
  const { table, link } = saved;
  const id = realIdIn(link);
  if (!table && id) return { saved: savedOnRealTable(link, await loadRealTable(id)), leftOut: 0 };
  return { saved, leftOut: table ? table.sheet.fileRows.length - table.fileRows.length : 0 };
}

export async function open(request: Request): Promise<Opened> {
  const { file, link } = request;
  if (file === undefined) return openScene({ link: link || WELCOME }, request);
  const facts = statSync(file, { throwIfNoEntry: false });
  if (!facts) throw new Error(`There is no file ${file}.`);
  if (facts.isDirectory()) throw new Error(`${file} is a folder.`);
  if (facts.isFile()) checkSize(facts.size, MOST_SCENE_MEGABYTES);
  const found = await readFile(new Uint8Array(readFileSync(file)).buffer);
  if (!("link" in found)) return openTable(found, basename(file), request);
  if (link)
    throw new Error(`${file} is a scene file, which has a link of its own. Leave out --link.`);
  return openScene(found, request);
}
