import { strToU8, zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org";

function cellOf(value, place) {
  if (value === null) return "";
  if (typeof value === "string")
    return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  if (typeof value === "object") return `<c r="${place}" s="1"><v>${value.days}</v></c>`;
  return `<c r="${place}"${typeof value === "boolean" ? ' t="b"' : ""}><v>${Number(value)}</v></c>`;
}

/**
 * The smallest xlsx file with these sheets. A cell `{ days }` is a date, a sheet without `rows` is a chart, and
 * `more` is XML that follows the rows.
 */
export function workbookWith(sheets) {
  const relations = `${OFFICE}/officeDocument/2006/relationships`;
  const rowOf = (row, i) =>
    `<row r="${i + 1}">${row.map((value, j) => cellOf(value, `${"ABCDEFGHIJ"[j]}${i + 1}`)).join("")}</row>`;
  const names = sheets.map(
    ({ name, state = "visible" }, i) => `<sheet name="${name}" state="${state}" r:id="s${i}"/>`,
  );
  const links = sheets.map(
    ({ rows }, i) =>
      `<Relationship Id="s${i}" Type="${relations}/${rows ? "work" : "chart"}sheet" Target="s${i}.xml"/>`,
  );
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${names.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}<Relationship Id="t" Type="${relations}/styles" Target="/xl/styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  for (const [i, { rows = [], more = "" }] of sheets.entries())
    files[`xl/s${i}.xml`] =
      `<worksheet><sheetData>${rows.map(rowOf).join("")}${more}</sheetData></worksheet>`;
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
}

export const workbookOf = (rows) => workbookWith([{ name: "Data", rows }]);
