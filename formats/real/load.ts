// The real tables, through the same reader as a user's file.

import type { SavedDocument } from "../document";
import { savedOnTable } from "../link-on-table";
import { gunzipped } from "../packing";
import { delimitedSource } from "../reading/delimited";
import { gather } from "../reading/gather";
import { cellOf } from "../sheet";
import { type OwnTable, tableOf } from "../table";
import type { RealId } from "./link";
import descriptions from "./tables.json";
import { transposed } from "./transpose.mjs";

interface Description {
  name: string;
  credit: string;
  classColumn: string;
  minority: string;
  time?: string;
  /** Columns that are no features. */
  unused: string[];
  /** What a link on it has, unless it says otherwise. */
  keys: string;
}

const DESCRIPTIONS: Record<RealId, Description> = descriptions;

const FILES = import.meta.glob<string>("./*.csv.gz", { query: "?url&inline", import: "default" });

export async function loadRealTable(id: RealId): Promise<OwnTable> {
  const { name, credit, classColumn, minority, time, unused } = DESCRIPTIONS[id];
  const text = new TextDecoder().decode(await gunzipped(await FILES[`./${id}.csv.gz`]()));
  const { sheet } = gather(delimitedSource(transposed(text)), {}, () => {});
  const names = sheet.columns.map((column) => column.name);
  const labels = sheet.columns[names.indexOf(classColumn)];
  const table = tableOf(name, sheet, {
    classColumn: names.indexOf(classColumn),
    minority: labels.values.find((value) => String(cellOf(labels, value)) === minority) as number,
    features: [...names.keys()].filter((place) => ![classColumn, ...unused].includes(names[place])),
    ...(time && { time: names.indexOf(time) }),
    areScores: false,
  });
  return { ...table, id, credit };
}

export const savedOnRealTable = (link: string, table: OwnTable): SavedDocument =>
  savedOnTable(`${DESCRIPTIONS[table.id as RealId].keys}&${link.replace(/^#/, "")}`, table);
