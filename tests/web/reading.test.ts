import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { csv } from "../../formats/csv.js";
import { Reader } from "../../formats/reading/reader.js";
import { writeSceneFile } from "../../formats/scene-file.js";
import { workbookOf } from "./workbook.js";

const HEADER = ["größe", "température", "malade"];
const ROWS = Array.from({ length: 24 }, (_, i) => [
  1200.5 + 37 * ((i * 7) % 24),
  ((i * 5) % 11) - 3.25,
  i % 4 === 1,
]);
const X = ROWS.flatMap((row) => row.slice(0, 2));
const Y = ROWS.map((row) => Number(row[2]));

const textOf = ({
  between = ",",
  end = "\n",
  cell = String,
  label = (is) => (is ? "yes" : "no"),
  header = HEADER,
} = {}) =>
  [header, ...ROWS.map(([a, b, is], i) => [cell(a), cell(b), label(is, i)])]
    .flatMap((row) => (row ? row.join(between) + end : []))
    .join("");
const CLEAN = textOf();

async function open(content, format) {
  const reader = new Reader();
  const preview = await reader.read(await new Blob([content]).arrayBuffer(), format);
  return { preview, tally: reader.tally(preview.guess), ...reader.select(preview.guess) };
}

describe("a file as people save it gives the clean result", () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      tabs: textOf({ between: "\t" }),
      "runs of spaces": textOf({ between: "  \t ", end: " \n  " }),
      "semicolons and decimal commas": textOf({
        between: ";",
        cell: (value) => value.toLocaleString("de"),
      }),
      "quoted thousands": textOf({ cell: (value) => `"${value.toLocaleString("en")}"` }),
      "spaces for thousands": textOf({
        between: "\t",
        cell: (value) => value.toLocaleString("fr"),
      }),
      "a byte order mark": `\ufeff${CLEAN}`,
      "UTF-16": Buffer.from(`\ufeff${textOf({ between: "\t", end: "\r\n" })}`, "utf16le"),
      "Windows-1252": Buffer.from(CLEAN, "latin1"),
      "old Mac line ends": textOf({ end: "\r" }),
      "stray spaces and empty rows": textOf({ between: " , ", end: "\n\n,,\n" }),
      "a title": `Ward 7, spring,\nExported on 3 March\n\n${CLEAN}`,
      "a delimiter after each row": textOf({ end: ",\n" }),
      "labels in many spellings": textOf({
        label: (is, i) => (is ? ["Yes", " yes", "TRUE"] : ["No", "FALSE", "no "])[i % 3],
      }),
      "-1 and '1'": textOf({ label: (is, i) => (is ? ["'1'", "1", "1.0"][i % 3] : "-1") }),
      xlsx: workbookOf([["A title"], [], HEADER, ...ROWS]),
    }),
  )("%s", async (_, content) => {
    const { preview, data, tally } = await open(content);
    expect(preview.columns.slice(0, 3).map(({ name }) => name)).toEqual(HEADER);
    expect([[...data.x], [...data.y], tally.losses]).toEqual([X, Y, []]);
  });

  test("no header", async () => {
    const { preview, data } = await open(textOf({ header: null }));
    expect([preview.hasHeader, [...data.x]]).toEqual([false, X]);
  });

  test.each([[["0", "1", "2"]], [["2019", "2020", "sick"]]])("the header %j", async (header) => {
    expect([...(await open(textOf({ header }))).data.x]).toEqual(X);
  });

  test("a file of many chunks, with line breaks inside quotes", async () => {
    const lines = Array.from(
      { length: 60_000 },
      (_, i) => `"é,\n""${i}",${i % 97}.5,${i % 9 === 0}\n`,
    );
    const { data, tally } = await open(`note,value,class\n${lines.join("")}`);
    expect([tally.rows, tally.minority, data.x.at(-1)]).toEqual([
      60_000,
      6667,
      (59_999 % 97) + 0.5,
    ]);
  });
});

describe("nothing is guessed or dropped in silence", () => {
  test("1,234 is asked about, and the answer holds", async () => {
    const text = textOf({ between: "\t", cell: () => "1,234" });
    expect((await open(text)).preview.decimal).toBeUndefined();
    expect((await open(text, { decimal: "comma" })).data.x[0]).toBe(1.234);
    expect((await open(text, { decimal: "point" })).data.x[0]).toBe(1234);
  });

  test("ids and text are no features, even above a footer", async () => {
    const rows = ROWS.map((row, i) => `${i + 101},name ${i},${"ab"[i % 2]},${row}\n`);
    const { preview, data } = await open(`case,who,ward,${HEADER}\n${rows.join("")}Total,,,9,9,\n`);
    expect(preview.columns.map(({ kind }) => kind).slice(0, 4)).toEqual([
      "id",
      "text",
      "categories",
      "numbers",
    ]);
    expect([...data.x]).toEqual(X);
  });

  test("each row that is left out is counted, with its class", async () => {
    const { tally, fileRows } = await open(
      `<5,1,yes\nNA,2,yes\n3,,no\n4,4,\n5,5,no,6\n${textOf({ header: null })}`,
    );
    expect(
      tally.losses.map(({ why, count, minority, row }) => [why, count, minority, row]),
    ).toEqual([
      ["ragged", 1, 0, 5],
      ["unreadable", 1, 1, 1],
      ["missing", 2, 1, 2],
      ["unlabelled", 1, 0, 4],
    ]);
    expect([tally.rows, fileRows[0]]).toEqual([24, 6]);
  });

  test("labels and scores are taken for scores", async () => {
    expect(
      (await open(textOf({ header: ["score_a", "score_b", "label"] }))).preview.guess.areScores,
    ).toBe(true);
    expect((await open(CLEAN)).preview.guess.areScores).toBe(false);
  });

  test.each([
    ["empty-file", ""],
    ["empty-file", " \n\n"],
    ["binary-file", new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 200, 7, 0, 0])],
    ["binary-file", zipSync({ "a.txt": strToU8("a") })],
    ["no-table", "Dear all,\nthe data is attached.\n"],
    ["no-class", Array.from({ length: 300 }, (_, i) => `${i}.5,${i}.25`).join("\n")],
    ["open-quote", `${CLEAN}"7,1,no\n${CLEAN}`],
    ["large-table", `${"1,".repeat(1001)}0\n`.repeat(3)],
    ["bad-scene-file", '{"format":"skewlab-scene","version":1,"link":"","table":{"x":[1'],
  ])("a file is refused as %s", (code, content) =>
    expect(open(content)).rejects.toMatchObject({ note: { code } }),
  );
});

describe("files that Skewlab writes", () => {
  const values = [0.1 + 0.2, -1e-7, 1.7976e99, 5e-324, 123456789.12345679, -3];

  test("CSV brings every number back exactly, and disarms formulas", async () => {
    const text = [
      ...csv(["=cmd()", "@b", "class"], 6, (i) => [values[i], values[5 - i], i % 2 ? "-1" : "+x"]),
    ].join("");
    expect(text.split("\r\n").slice(0, 3)).toEqual([
      `\ufeff"'=cmd()","'@b",class`,
      `0.30000000000000004,-3,"'+x"`,
      "-1e-7,123456789.12345679,-1",
    ]);
    const { data, preview } = await open(text);
    expect([...data.x]).toEqual(values.flatMap((value, i) => [value, values[5 - i]]));
    expect(preview.columns[0].name).toBe("=cmd()");
  });

  test("a scene file of version 1 opens whole, and is what is written today", async () => {
    const stored = `{"format":"skewlab-scene","version":1,"link":"v=1&shape=table","use":{"axes":"features","across":0,"up":1},"table":{"name":"ação.csv","columns":["a","b"],"classColumn":"c","classNames":["no","yes"],\n"fileRows":[1,2,4],\n"y":[0,1,0],\n"x":[${values}]}}\n`;
    const scene = await new Reader().read(await new Blob([stored]).arrayBuffer());
    expect([scene.table.name, [...scene.table.data.x]]).toEqual(["ação.csv", values]);
    expect([...writeSceneFile(scene)].join("")).toBe(stored);
  });

  test("a scene file may be larger than the text that its table came from", async () => {
    const sized = (megabytes) =>
      Object.defineProperty(
        new TextEncoder().encode([...writeSceneFile({ link: "v=1" })].join("")).buffer,
        "byteLength",
        {
          value: megabytes * 1e6,
        },
      );
    expect(await new Reader().read(sized(480))).toEqual({ link: "v=1" });
    await expect(new Reader().read(sized(501))).rejects.toMatchObject({
      note: { code: "large-file", limit: 500 },
    });
  });
});
