import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { csvOf, styleLike } from "../../formats/csv.js";
import { rowsGrid, scoresGrid } from "../../formats/grids.js";
import { readFile } from "../../formats/reading/reader.js";
import { tableOf } from "../../formats/table.js";
import { MOST_XLSX_CELLS, xlsxOf } from "../../formats/xlsx.js";
import { load } from "../../lib/index.js";

const lab = await load();

const HEADER = "patient id;seen;dose;ward;outcome";
const LINES = Array.from({ length: 60 }, (_, i) =>
  [
    `P${100 + (i % 30)}`,
    `2020-03-${10 + Math.floor(i / 3)}`,
    i === 4 ? "" : `${i - 30},${i}3`,
    ["north", "São João", "east"][i % 3],
    i === 1 ? "" : i % 5 ? "well" : "ill",
  ].join(";"),
);

async function read(text) {
  const preview = await readFile(new TextEncoder().encode(text).buffer);
  return { ...preview, table: tableOf("ward", preview.sheet, preview.guess) };
}

const { table, sheet } = await read([HEADER, ...LINES].join("\n"));
lab.keepTable(table.id, table.data);
const on = (rest) => ({ data: { table: table.id }, ...rest });
const textOf = (grid) => [...csvOf(grid, styleLike(sheet))].join("");
const cellsOf = (grid) =>
  textOf(grid)
    .trim()
    .split("\r\n")
    .map((line) => line.split(";"));

test("original rows are the file's own, in its style", () => {
  const lines = cellsOf(rowsGrid(lab.rows(on()), false, table));
  expect(lines.map((cells) => cells.slice(0, 5).join(";"))).toEqual([
    HEADER,
    ...LINES.toSpliced(1, 1),
  ]);
  expect(lines.slice(1, 4).map((cells) => cells[5])).toEqual(["1", "3", "4"]);
});

test("a synthetic row has real levels and no id, and is left out when the file comes back", async () => {
  const grid = rowsGrid(lab.rows(on({ samplers: [{ method: "smote" }] })), true, table);
  const made = cellsOf(grid).filter((cells) => cells.at(-1) === "synthetic");
  expect(made).toHaveLength(47 - 12);
  for (const cells of made)
    expect(cells.slice(0, 5).join(";")).toMatch(/^;;-?\d+,\d+;(north|São João|east);ill$/);
  const again = (await read(textOf(grid))).table;
  const named = ({ data: { x, y, columns, features } }) => [
    y,
    Array.from(x, (value, place) => columns[place % features].levels?.[value] ?? value),
  ];
  expect(named(again)).toEqual(named(table));
});

test("a copy has the id of its origin", () => {
  const grid = rowsGrid(lab.rows(on({ samplers: [{ method: "random-over" }] })), true, table);
  const copies = cellsOf(grid).filter((cells) => cells.at(-1) === "copy");
  expect(copies).toHaveLength(47 - 12);
  for (const cells of copies) expect(LINES[cells[5] - 1]).toContain(`${cells[0]};${cells[1]}`);
});

test("scores have the row, the id and the fold of each tested row", () => {
  const scores = (by) => cellsOf(scoresGrid(lab.testRows(on({ split: { by } })), table));
  const [header, ...lines] = scores("group");
  expect(header).toEqual(["row", "patient id", "fold", "label", "score"]);
  expect(lines).toHaveLength(59);
  for (const [row, id, , label] of lines)
    expect(LINES[row - 1]).toMatch(new RegExp(`^${id};.*;${label === "1" ? "ill" : "well"}$`));
  expect(new Set(lines.map(([, id, fold]) => id + fold)).size).toBe(30);
  const [, ...later] = scores("time");
  expect(Number(later[0][0])).toBeGreaterThan(3);
  expect(later.flat()).not.toContain("NaN");
});

const AWKWARD = {
  header: ["a", "b", "c", "d"],
  rows: 1,
  rowAt: () => ["=1+1", "007", -1.5e-7, Number.NEGATIVE_INFINITY],
};

test("text stays text in CSV, and numbers stay numbers", () => {
  expect(textOf(AWKWARD)).toBe(`\ufeffa;b;c;d\r\n"'=1+1";007;-1,5e-7;-Infinity\r\n`);
});

test("text stays text in a workbook, and too many cells are refused", async () => {
  const parts = unzipSync(new Uint8Array(await (await xlsxOf(AWKWARD)).arrayBuffer()));
  const [cells, strings] = ["worksheets/sheet1", "sharedStrings"].map((name) =>
    strFromU8(parts[`xl/${name}.xml`]),
  );
  expect(cells).not.toContain("<f>");
  expect(cells).toContain("<v>-1.5e-7</v>");
  for (const text of ["=1+1", "007", "-Infinity"]) expect(strings).toContain(`>${text}</t>`);
  expect(() => xlsxOf({ ...AWKWARD, rows: MOST_XLSX_CELLS })).toThrow(
    expect.objectContaining({ code: "large-export" }),
  );
});
