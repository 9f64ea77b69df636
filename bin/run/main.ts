// `skewlab run`. The build bundles it into lib/run/, with the page's own reader, links and wording.

import { readSaved } from "../../formats/document";
import type { Lab, Note } from "../../wasm/index";
import { loadLaterMessages } from "../../web/kit/text/language";
import { noteText } from "../../web/kit/text/text";
import { open, type Request } from "./opening";

async function report(lab: Lab, request: Request): Promise<object> {
  // A whole address serves as well as its keys.
  const { saved, leftOut } = await open({ ...request, link: request.link?.replace(/^[^#]*#/, "") });
  const { scene, ignored, lacksTable } = readSaved(saved);
  if (ignored.length > 0)
    throw new Error(`These parts of the link cannot be used: ${ignored.join(", ")}`);
  if (lacksTable)
    throw new Error("The link was made on a table, which a link never holds. Name its FILE.");
  const { table } = saved;
  if (!table) return { table: null, results: lab.results(scene) };
  lab.keepTable(table.id, table.data);
  const results = lab.results(scene);
  return {
    table: {
      rows: table.data.y.length,
      minority: table.data.y.reduce((sum, label) => sum + label, 0),
      classColumn: table.classColumn,
      minorityClass: table.classNames[1],
      features: table.columns,
      split: results.split,
      leftOut,
    },
    results,
  };
}

const asList = (_: string, value: unknown): unknown =>
  ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;

/** Gives JSON, or rejects with an error that is worded for the user. */
export async function run(lab: Lab, request: Request): Promise<string> {
  try {
    return JSON.stringify(await report(lab, request), asList);
  } catch (error) {
    const { note } = error as { note?: Note };
    if (!note) throw error;
    await loadLaterMessages();
    throw new Error(noteText({ name: request.file ?? "", ...note }));
  }
}
