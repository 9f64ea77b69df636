import { strToU8, zipSync } from "fflate";

const OFFICE = "http://schemas.openxmlformats.org";

function cellOf(value, place) {
  if (typeof value === "string")
    return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return `<c r="${place}"${typeof value === "boolean" ? ' t="b"' : ""}><v>${Number(value)}</v></c>`;
}

/** The smallest xlsx file with these rows. */
export function workbookOf(rows) {
  const lines = rows.map(
    (row, i) =>
      `<row r="${i + 1}">${row.map((value, j) => cellOf(value, `${"ABCDEFGH"[j]}${i + 1}`)).join("")}</row>`,
  );
  const files = {
    "xl/workbook.xml": `<workbook xmlns:r="${OFFICE}/officeDocument/2006/relationships"><sheets><sheet name="Data" sheetId="1" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${OFFICE}/officeDocument/2006/relationships/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${lines.join("")}</sheetData></worksheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
  );
}
