import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { csv } from "../../formats/csv.js";
import { readFile } from "../../formats/reading/reader.js";
import { tallyOf } from "../../formats/reading/tally.js";
import { writeSceneFile } from "../../formats/scene-file.js";
import { cellOf } from "../../formats/sheet.js";
import { tableOf } from "../../formats/table.js";
import { workbookOf, workbookWith } from "./workbook.js";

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

const read = async (content, format) => readFile(await new Blob([content]).arrayBuffer(), format);

async function open(content, format) {
  const preview = await read(content, format);
  const { sheet, guess } = preview;
  return { preview, tally: tallyOf(sheet, guess), ...tableOf("ward", sheet, guess) };
}

/** The clean file with more columns in front. */
const withColumns = (names, cellsOf) =>
  [[names, HEADER], ...ROWS.map((row, i) => [cellsOf(i), row])].join("\n");
const cellsOf = (column) => Array.from(column.values, (value) => cellOf(column, value));
const TABLE = [HEADER, ...ROWS];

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
      reais: textOf({ between: ";", cell: (value) => `R$ ${value.toLocaleString("pt")}` }),
      "an x against blanks": textOf({ label: (is) => (is ? "x" : "") }),
      "a note beside the table": textOf({ end: ",,,,,,\n" }).replace(/(yes,+)/, "$1see May"),
      "a row of sums": `${CLEAN}${[0, 1].map((i) => ROWS.reduce((sum, row) => sum + row[i], 0))},6\n`,
      "a row of units": CLEAN.replace("\n", "\ncm,°C,-\n"),
      "a remark below blanks": `${textOf({ label: (is) => (is ? "x" : "") })}Source: ward 7\n`,
      "the names again": CLEAN.replace(/yes\n/, `yes\n${HEADER}\n`),
      "a cell of 150,000 spaces": CLEAN.replace(",yes", `,${" ".repeat(150_000)}yes`),
      "xlsx from column E": workbookOf(TABLE.map((row) => [null, null, null, null, ...row])),
      "xlsx with a cell in the far corner": workbookWith([
        {
          name: "Data",
          rows: TABLE,
          more: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
        },
      ]),
      "xlsx with a chart, a hidden sheet and a longer list": workbookWith([
        { name: "Chart" },
        { name: "Old", state: "hidden", rows: [...TABLE, ...ROWS] },
        { name: "Codes", rows: Array.from({ length: 90 }, (_, i) => [`b${i}`, "ns"[i % 2]]) },
        { name: "Data", rows: TABLE },
      ]),
      xlsx: workbookOf([["A title"], [], HEADER, ...ROWS]),
    }),
  )("%s", async (_, content) => {
    const { columns, classColumn, data, tally } = await open(content);
    expect([...columns, classColumn]).toEqual(HEADER);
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
    expect((await open(text)).preview.ambiguous).toEqual({ column: 0, text: "1,234" });
    expect((await open(text, { decimal: "comma" })).data.x[0]).toBe(1.234);
    expect((await open(text, { decimal: "point" })).data.x[0]).toBe(1234);
  });

  test("ids and free text are no features, even above a row of totals", async () => {
    const text = withColumns("case,who,ward", (i) => [i + 101, `name ${i}`, "ab"[i % 2]]);
    const { preview, data, groupName } = await open(`${text}\nTotal,,,9,9,\n`);
    const kinds = preview.sheet.columns.map(({ kind }) => kind);
    expect(kinds.slice(0, 4)).toEqual(["id", "text", "categories", "numbers"]);
    expect([...data.x]).toEqual(ROWS.flatMap(([a, b], i) => [i % 2, a, b]));
    expect([preview.skipped, groupName]).toEqual([
      [{ why: "total", count: 1, row: 26 }],
      undefined,
    ]);
  });

  test("gaps stay, and what is left out is counted by the spreadsheet's rows", async () => {
    const { preview, tally, data, fileRows } = await open(
      `A title\n\n${HEADER}\n<5,1,yes\nNA,2,yes\n\n3,,no\n4,4,\n5,5,no,6\n${textOf({ header: null })}`,
    );
    expect([...data.x.subarray(0, 6)]).toEqual([Number.NaN, 1, Number.NaN, 2, 3, Number.NaN]);
    expect(preview.sheet.columns[0].unreadable).toEqual({ count: 1, row: 4, text: "<5" });
    expect(preview.skipped).toEqual([{ why: "ragged", count: 1, row: 9 }]);
    expect(tally).toEqual({
      rows: 27,
      minority: 8,
      gaps: 3,
      losses: [{ why: "unlabelled", count: 1, minority: 0, row: 8 }],
    });
    expect([...fileRows.subarray(0, 4)]).toEqual([1, 2, 3, 6]);
  });

  test.each([
    ["salário", "utf8", undefined],
    ["年龄", "utf8", undefined],
    ["salário", "utf16le", "UTF-16LE"],
  ])("%s in %s keeps its letters", async (name, written, encoding) => {
    const bytes = Buffer.from(textOf({ header: ["a", name, "c"] }), written);
    expect((await open(bytes, { encoding })).columns).toEqual(["a", name]);
  });

  test("a chosen encoding holds, and a wrong one shows", async () => {
    const bytes = Buffer.from(textOf({ header: ["a", "\xc4\xea\xc1\xe4", "c"] }), "latin1");
    expect((await open(bytes, { encoding: "GB18030" })).columns).toEqual(["a", "年龄"]);
    expect((await read(bytes, { encoding: "UTF-8" })).isGarbled).toBe(true);
  });

  test.each([
    ["empty-file", ""],
    ["empty-file", " \n\n"],
    ["binary-file", new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 200, 7, 0, 0])],
    ["binary-file", zipSync({ "a.txt": strToU8("a") })],
    ["one-column", "yes\nno\nno\n"],
    ["one-row", `${HEADER}\n`],
    ["damaged-workbook", workbookOf(TABLE).slice(0, 300)],
    ["no-arff-data", "@relation r\n@attribute a real\n"],
    ["nested-arff", "@relation r\n@attribute bag relational\n@data\n"],
    ["all-ragged", "@relation r\n@attribute a real\n@attribute b real\n@data\n1,2,3\n4,5,6\n"],
    ["no-class", Array.from({ length: 300 }, (_, i) => `${i}.5,${i}.25`).join("\n")],
    ["open-quote", `${CLEAN}"7,1,no\n${CLEAN}`],
    ["large-table", `${"1,".repeat(1001)}0\n`.repeat(3)],
    ["bad-scene-file", '{"format":"skewlab-scene","version":1,"link":"","table":{"x":[1'],
  ])("a file is refused as %s", (code, content) =>
    expect(open(content)).rejects.toMatchObject({ note: { code } }),
  );
});

describe("what a column is for", () => {
  test("an accountant's dash is 0", async () => {
    const { preview } = await open(withColumns("fee", (i) => (i % 2 ? " $-   " : ` $(${i}.50)`)));
    expect(cellsOf(preview.sheet.columns[0]).slice(0, 3)).toEqual([-0.5, 0, -2.5]);
  });

  test("bands among numbers are categories, and so are two values in any spelling", async () => {
    const { data } = await open(
      withColumns("doors,owner", (i) => [[2, 4, 2, "5more"][i % 4], ["Yes", 0, 1, "no"][i % 4]]),
    );
    expect(data.columns.slice(0, 2).map(({ levels }) => levels)).toEqual([
      ["2", "4", "5more"],
      ["Yes", "0"],
    ]);
  });

  test("a table of words alone has its names", async () => {
    const rows = ROWS.map(
      (row, i) => `${["far north", "deep south"][i % 2]},${"abc"[i % 3]},${row[2]}`,
    );
    const { columns, data } = await open(["region,size,class", ...rows].join("\n"));
    expect([columns, [...data.y]]).toEqual([["region", "size"], Y]);
  });

  test("an even last column is not the class", async () => {
    const rows = ROWS.map(([a, b, is], i) => [a, is, b, "MF"[i % 2]]);
    expect((await open(["a,ill,b,arm", ...rows].join("\n"))).classColumn).toBe("ill");
  });

  test("an id that repeats is the group, and a row without one is alone", async () => {
    const { columns, groupName, data, sheet } = await open(
      withColumns("patient_id", (i) => (i < 2 ? "" : `00${i >> 1}`.slice(-3))),
    );
    expect([columns, groupName]).toEqual([HEADER.slice(0, 2), "patient_id"]);
    expect([...data.groups.subarray(0, 6)]).toEqual([0, 1, 2, 2, 3, 3]);
    expect(cellsOf(sheet.columns[0])[2]).toBe("001");
  });

  test.each([
    (day) => `2024-03-${day}`,
    (day) => `${day}/03/2024`,
    (day) => `3/${day}/24 12:00 AM`,
    (day) => `${day}-Mar-2024`,
    (day) => 20_240_300 + day,
    (day) => 45_351 + day,
    (day) => `2024-03-${day}T01:00:00+01:00`,
    (day) => `2024年3月${day}日`,
  ])("dates are times and no feature: %s", async (dateOf) => {
    const { data, timeName } = await open(withColumns("date", (i) => dateOf(i + 1)));
    expect([timeName, [...data.x]]).toEqual(["date", X]);
    expect([...data.times]).toEqual(ROWS.map((_, i) => Date.UTC(2024, 2, i + 1)));
  });

  test("dates that read both ways are pointed out, and the answer holds", async () => {
    const text = withColumns("seen", (i) => `0${1 + (i % 3)}/05/2024`);
    expect((await read(text)).openDates).toEqual({ column: 0, order: "month" });
    expect((await open(text, { dateOrder: "day" })).data.times[0]).toBe(Date.UTC(2024, 4, 1));
  });

  test("one bad date in a workbook is one missing time", async () => {
    const rows = ROWS.map((row, i) => [{ days: i === 2 ? 1e12 : 45_292 + i }, ...row]);
    const { data, sheet } = await open(workbookOf([["seen", ...HEADER], ...rows]));
    expect([...data.times.subarray(1, 3)]).toEqual([Date.UTC(2024, 0, 2), Number.NaN]);
    expect([sheet.columns[0].unreadable.row, [...data.x]]).toEqual([4, X]);
  });

  test.each([
    ["y_pred,y_prob,y_true", ["y_prob", "y_pred"]],
    ["score_a,score_b,label", ["score_b", "score_a"]],
    ["late,share,Actual default", null],
  ])("the scores among %s are %j", async (names, scores) => {
    const rows = Y.map((label, i) => [i % 2, (i + 1) / 40, label]);
    const { choice, columns } = await open([names, ...rows].join("\n"));
    expect(choice.areScores ? columns : null).toEqual(scores);
  });

  test("the minority's probability comes first", async () => {
    const rows = Y.map((label, i) => [1 - i / 32, i / 32, label ? "Case" : "Control"]);
    expect((await open(["Control,Case,state", ...rows].join("\n"))).columns).toEqual([
      "Case",
      "Control",
    ]);
  });

  test("infinite scores stay, missing ones are counted, and a column can be turned round", async () => {
    const text = "label,score\n0,-inf\n0,-inf\n1,Inf\n1,\n0,2\n1,3\n";
    const { data, tally, sheet, choice } = await open(text);
    const infinity = Number.POSITIVE_INFINITY;
    expect([...data.x]).toEqual([-infinity, -infinity, infinity, 2, 3]);
    expect(tally.losses).toEqual([{ why: "unscored", count: 1, minority: 1, row: 5 }]);
    const turned = tableOf("", sheet, { ...choice, negated: [1] });
    expect([turned.columns, turned.data.x[0], turned.data.x[3]]).toEqual([
      ["−score"],
      infinity,
      -2,
    ]);
  });
});

describe("ARFF and KEEL", () => {
  test("quotes, comments, gaps, weights and sparse rows", async () => {
    const { data } = await open(
      [
        "% A remark, with 'one quote",
        "@RELATION r",
        "@attribute 'net pay' NUMERIC",
        "@attribute place {'far, north',NA,'it\\'s'}",
        "@attribute grade {1,2,3}",
        "@attribute class {no,yes}",
        "@data",
        "1.250, 'far, north', 3, no % checked",
        "?,NA,1,yes,{2}",
        "{0 7, 1 'it\\'s', 3 yes}",
        "{}",
        "2,?,1,no",
      ].join("\n"),
    );
    expect(data.columns).toEqual([
      { name: "net pay" },
      { name: "place", levels: ["far, north", "NA", "it's"] },
      { name: "grade", levels: ["3", "1"] },
    ]);
    expect([...data.x]).toEqual([1.25, 0, 0, Number.NaN, 1, 1, 7, 2, 1, 0, 0, 1, 2, Number.NaN, 1]);
    expect([...data.y]).toEqual([0, 1, 1, 0, 0]);
  });

  test("KEEL's output is the class, wherever it stands", async () => {
    const head =
      "@relation r\n@attribute State{positive, negative}\n@attribute a real[0, 9]\n@attribute class integer [0, 1]\n@inputs a, class\n@outputs State\n@data\n";
    const rows = ROWS.map(([a, , is], i) => `${is ? "positive" : "negative"}, ${a}, ${i % 2}`);
    const { columns, data } = await open(head + rows.join("\n"));
    expect([columns, [...data.y]]).toEqual([["a", "class"], Y]);
  });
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
    expect(preview.sheet.columns[0].name).toBe("=cmd()");
  });

  test("an export is opened without its synthetic and copied rows", async () => {
    const real = ROWS.map((row, i) => `${row},${i + 1},,,safe`);
    const made = ["1,2,true,2,6,0.5,synthetic", "3,4,true,2,,,copy"];
    const text = ["origin,role,ill,origin,neighbor,gap,role", ...real, ...made].join("\n");
    const { data, preview } = await open(text);
    expect([[...data.x], preview.skipped]).toEqual([X, [{ why: "synthetic", count: 2, row: 26 }]]);
  });

  test("a scene file of version 1 opens whole, and is saved again with no loss", async () => {
    const stored = `{"format":"skewlab-scene","version":1,"link":"v=1&shape=table","use":{"axes":"features","across":0,"up":1},"table":{"name":"ação.csv","columns":["a","b"],"classColumn":"c","classNames":["no","yes"],\n"fileRows":[1,2,4],\n"y":[0,1,0],\n"x":[${values}]}}\n`;
    const scene = await read(stored);
    expect(scene).toMatchObject({
      link: "v=1&shape=table",
      use: { axes: "features", across: 0, up: 1 },
      table: {
        name: "ação.csv",
        columns: ["a", "b"],
        classColumn: "c",
        classNames: ["no", "yes"],
        fileRows: Int32Array.of(1, 2, 4),
        data: { x: Float64Array.from(values), y: Uint8Array.of(0, 1, 0), features: 2 },
      },
    });
    const again = await read([...writeSceneFile(scene)].join(""));
    expect({ ...again.table, id: scene.table.id }).toEqual(scene.table);
  });

  test("a scene file holds the whole sheet and the choice, and a broken one is refused", async () => {
    const { preview, tally, ...table } = await open(
      withColumns("id,seen,ward,dose", (i) => [
        `p${i >> 1}`,
        `2024-01-${i + 1}`,
        ["a", "NaN b", ""][i % 3],
        ["-inf", "?"][i] ?? i % 7,
      ]),
    );
    const use = { axes: "features", across: 0, up: 1 };
    const text = [...writeSceneFile({ link: "v=1", use, table })].join("");
    expect([table.groupName, table.timeName]).toEqual(["id", "seen"]);
    expect({ ...(await read(text)).table, id: table.id }).toEqual(table);
    for (const [whole, broken] of [
      ['"group":0', '"group":9'],
      ['"a","NaN b"', '"a"'],
      ['"version":2', '"version":3'],
    ])
      await expect(read(text.replace(whole, broken))).rejects.toMatchObject({
        note: { code: "bad-scene-file" },
      });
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
    expect(await readFile(sized(480))).toEqual({ link: "v=1" });
    await expect(readFile(sized(501))).rejects.toMatchObject({
      note: { code: "large-file", limit: 500 },
    });
  });
});
