// How a file was read, and the means to overrule that.
import type { Decimal } from "../../../formats/reading/cells";
import type { DateOrder } from "../../../formats/reading/dates";
import type { Format } from "../../../formats/reading/gather";
import type { Preview } from "../../../formats/reading/reader";
import { Checkbox, Select } from "../../kit/controls/fields";
import { language } from "../../kit/text/language";
import { rich, t } from "../../kit/text/text";

interface Props {
  preview: Preview;
  format: Format;
  hasEncoding: boolean;
  onFormat(patch: Format): void;
}

/** Each with the script that it is for. */
const ENCODINGS = [
  ["UTF-8"],
  ["UTF-16LE"],
  ["UTF-16BE"],
  ["Windows-1252", "Latn"],
  ["Windows-1250", "Latn"],
  ["Windows-1254", "Latn"],
  ["Macintosh", "Latn"],
  ["GB18030", "Hans"],
  ["Big5", "Hant"],
  ["Shift_JIS", "Jpan"],
  ["EUC-JP", "Jpan"],
  ["EUC-KR", "Kore"],
  ["Windows-1251", "Cyrl"],
  ["Windows-1253", "Grek"],
  ["Windows-1255", "Hebr"],
  ["Windows-1256", "Arab"],
  ["Windows-874", "Thai"],
];

function encodingOptions(): [string, string][] {
  const scripts = new Intl.DisplayNames(language.value.locale, { type: "script" });
  return ENCODINGS.map(([id, script]) => [id, script ? `${id} (${scripts.of(script)})` : id]);
}

export function FormatControls({ preview, format, hasEncoding, onFormat }: Props) {
  const { kind, sheet, sheetNames, ambiguous, openDates } = preview;
  const styles = [...(ambiguous ? ["ask"] : []), "point", "comma"];
  return (
    <>
      {sheetNames.length > 1 && (
        <Select
          label={t("table.sheet")}
          options={sheetNames.map((name) => [name, name])}
          value={format.sheet ?? preview.sheetName}
          onChange={(name) => onFormat({ sheet: name, hasHeader: undefined })}
        />
      )}
      {kind !== "arff" && (
        <Select
          label={t("table.decimal")}
          options={styles.map((style) => [style, t(`table.decimal.${style}`)])}
          value={format.decimal ?? (ambiguous ? "ask" : sheet.decimal)}
          onChange={(style) => onFormat({ decimal: style as Decimal })}
        />
      )}
      {openDates && (
        <Select
          label={t("table.dates")}
          options={["day", "month"].map((order) => [order, t(`table.dates.${order}`)])}
          value={openDates.order}
          onChange={(order) => onFormat({ dateOrder: order as DateOrder })}
        />
      )}
      {kind !== "workbook" && hasEncoding && (
        <Select
          label={t("table.encoding")}
          options={[["", t("table.encoding.detected")], ...encodingOptions()]}
          value={format.encoding ?? ""}
          onChange={(encoding) => onFormat({ encoding: encoding || undefined })}
        />
      )}
      {kind !== "arff" && (
        <Checkbox
          label={t("table.header")}
          checked={format.hasHeader ?? preview.hasHeader}
          onChange={(hasHeader) => onFormat({ hasHeader })}
        />
      )}
    </>
  );
}

export function ReadingNotes({ preview }: { preview: Preview }) {
  const { sheet, skipped, ambiguous, openDates, isGarbled } = preview;
  const nameOf = ({ column }: { column: number }): string => sheet.columns[column].name;
  const notes = [
    ...skipped.map((rows) => rich(`table.left.${rows.why}`, { ...rows })),
    isGarbled && t("table.garbled"),
    openDates && t("table.dates.open", { column: nameOf(openDates) }),
    ambiguous && t("table.ambiguous", { text: ambiguous.text, column: nameOf(ambiguous) }),
  ];
  return notes.filter(Boolean).map((note, place) => (
    <p key={place} class="note">
      {note}
    </p>
  ));
}
