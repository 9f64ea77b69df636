// A sheet's first rows as they were read, under what each column is for.
import { useMemo } from "preact/hooks";
import { cellOf, type Sheet, type SheetColumn } from "../../../formats/sheet";
import type { Choice } from "../../../formats/table";
import { Checkbox } from "../../kit/controls/fields";
import { Scroller } from "../../kit/scroller";
import { t } from "../../kit/text/text";

interface Props {
  sheet: Sheet;
  choice: Choice;
  onFeatures(features: number[]): void;
}

const ROWS_SHOWN = 5;
const LONGEST_TEXT = 24;

export const short = (text: string): string =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;

function gapsIn({ values }: SheetColumn): number {
  let gaps = 0;
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) gaps++;
  return gaps;
}

function roleOf({ kind, levels }: SheetColumn, place: number, choice: Choice): string {
  if (place === choice.classColumn) return t("table.class");
  if (place === choice.group && !choice.areScores) return t("table.kind.group");
  return kind === "numbers" ? "" : t(`table.kind.${kind}`, { count: levels?.length });
}

export function FirstRows({ sheet, choice, onFeatures }: Props) {
  const { columns, decimal } = sheet;
  const gaps = useMemo(() => columns.map(gapsIn), [columns]);
  const shown = [...columns.keys()].filter((place) => columns[place].kind !== "empty");
  const lookOf = (place: number): string =>
    place === choice.classColumn ? "class" : choice.features.includes(place) ? "" : "muted";
  const canBeFeature = (place: number): boolean =>
    place !== choice.classColumn &&
    !["dates", "ancestry"].includes(columns[place].kind) &&
    (choice.areScores ? !columns[place].levels : place !== choice.group);
  const toggle = (place: number, isOn: boolean): void =>
    onFeatures(shown.filter((each) => (each === place ? isOn : choice.features.includes(each))));
  const textOf = (column: SheetColumn, row: number): string => {
    const cell = cellOf(column, column.values[row]);
    if (typeof cell === "string") return short(cell);
    return String(Number(cell.toPrecision(15))).replace(".", decimal === "comma" ? "," : ".");
  };
  return (
    <Scroller label={t("table.preview")}>
      <table class="preview">
        <thead>
          <tr>
            {shown.map((place) => (
              <th key={place} class={lookOf(place)}>
                {canBeFeature(place) ? (
                  <Checkbox
                    label={short(columns[place].name)}
                    checked={choice.features.includes(place)}
                    onChange={(isOn) => toggle(place, isOn)}
                  />
                ) : (
                  <b class="checkbox">{short(columns[place].name)}</b>
                )}
                <small>{roleOf(columns[place], place, choice)}</small>
                {gaps[place] > 0 && choice.features.includes(place) && (
                  <small>{t("table.gaps", { count: gaps[place] })}</small>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from(sheet.fileRows.subarray(0, ROWS_SHOWN), (_, row) => (
            <tr key={row}>
              {shown.map((place) => (
                <td key={place} class={lookOf(place)}>
                  {textOf(columns[place], row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
