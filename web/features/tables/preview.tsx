// What was read, what will be used, and what will be left out.
import type { Remote } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { Decimal } from "../../../formats/reading/cells";
import type { Choice, ColumnFacts } from "../../../formats/reading/guess";
import type { Preview } from "../../../formats/reading/reader";
import type { Tally } from "../../../formats/reading/selection";
import type { Format } from "../../../formats/reading/sheet";
import { Checkbox, Select } from "../../kit/controls/fields";
import { Scroller } from "../../kit/scroller";
import { rich, t } from "../../kit/text/text";
import { nameOf } from "./adopt";
import type { Service } from "./reader-worker";

interface Props {
  name: string;
  preview: Preview;
  reader: Remote<Service>;
  onFormat(patch: Format): void;
  onTake(choice: Choice): void;
}

const LONGEST_TEXT = 24;
const short = (text: string): string =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;

function remarkOn({ kind, firstText }: ColumnFacts): string {
  const text = short(firstText);
  if (kind === "numbers") return text && t("table.example", { text });
  return t(`table.kind.${kind}`, { text });
}

function Cells({
  preview,
  choice,
  onChoice,
}: {
  preview: Preview;
  choice: Choice;
  onChoice(next: Choice): void;
}) {
  const { columns, firstRows } = preview;
  const shown = [...columns.keys()].filter((place) => columns[place].kind !== "empty");
  const lookOf = (place: number): string =>
    place === choice.classColumn ? "class" : choice.features.includes(place) ? "" : "muted";
  const toggle = (place: number, isOn: boolean): void =>
    onChoice({
      ...choice,
      features: shown.filter((each) => (each === place ? isOn : choice.features.includes(each))),
    });
  return (
    <Scroller label={t("table.preview")}>
      <table class="preview">
        <thead>
          <tr>
            {shown.map((place) => (
              <th key={place} class={lookOf(place)}>
                {place === choice.classColumn || columns[place].kind === "text" ? (
                  <b class="checkbox">{short(nameOf(columns, place))}</b>
                ) : (
                  <Checkbox
                    label={short(nameOf(columns, place))}
                    checked={choice.features.includes(place)}
                    onChange={(isOn) => toggle(place, isOn)}
                  />
                )}
                <small>
                  {place === choice.classColumn ? t("table.class") : remarkOn(columns[place])}
                </small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {firstRows.map((row, line) => (
            <tr key={line}>
              {shown.map((place) => (
                <td key={place} class={lookOf(place)}>
                  {short(row[place] ?? "")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function problemOf(
  { decimal, columns }: Preview,
  choice: Choice,
  tally?: Tally,
): string | undefined {
  if (!decimal) {
    const place = columns.findIndex(({ ambiguous }) => ambiguous);
    return t("table.ambiguous", { text: columns[place].ambiguous, column: nameOf(columns, place) });
  }
  if (choice.features.length === 0) return t("note.no-features");
  if (!tally) return undefined;
  const counts = {
    least: choice.areScores ? 2 : 4,
    minority: tally.minority,
    majority: tally.rows - tally.minority,
  };
  return Math.min(counts.minority, counts.majority) < counts.least
    ? t("note.few-rows", counts)
    : undefined;
}

export function PreviewForm({ name, preview, reader, onFormat, onTake }: Props) {
  const { columns, sheets, decimal, titleRows } = preview;
  const [choice, setChoice] = useState(preview.guess);
  const [tally, setTally] = useState<Tally>();
  useEffect(() => void reader.tally(choice).then(setTally), [reader, choice]);

  const pickClass = (classColumn: number): void => {
    // The old class column stays out: it may well give the new one away.
    const features = choice.features.filter((place) => place !== classColumn);
    setChoice({ ...choice, classColumn, features, minority: columns[classColumn].rare });
  };
  const levels = (columns[choice.classColumn].levels ?? [])
    .map((level, place) => ({ ...level, place }))
    .toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const styles = [...(decimal ? [] : ["ask"]), "point", "comma"];
  const problem = problemOf(preview, choice, tally);
  return (
    <div class="preview-form">
      <p>
        {rich("table.read", {
          rows: preview.rows,
          columns: columns.filter(({ kind }) => kind !== "empty").length,
          name,
        })}{" "}
        {titleRows > 0 && t("table.skipped", { count: titleRows })}
      </p>
      <Cells preview={preview} choice={choice} onChoice={setChoice} />
      <div class="figure-controls">
        <Select
          label={t("table.class")}
          options={columns.flatMap(({ levels: own }, place): [number, string][] =>
            own ? [[place, nameOf(columns, place)]] : [],
          )}
          value={choice.classColumn}
          onChange={pickClass}
        />
        <Select
          label={t("table.minority")}
          options={levels.map((level) => [level.place, t("table.level", level)])}
          value={choice.minority}
          onChange={(minority) => setChoice({ ...choice, minority })}
        />
        <Select
          label={t("table.use")}
          options={[
            [false, t("table.use.features")],
            [true, t("table.use.scores")],
          ]}
          value={choice.areScores}
          onChange={(areScores) => setChoice({ ...choice, areScores })}
        />
        <Select
          label={t("table.decimal")}
          options={styles.map((style) => [style, t(`table.decimal.${style}`)])}
          value={decimal ?? "ask"}
          onChange={(style) => onFormat({ decimal: style as Decimal })}
        />
        {sheets.length > 1 && (
          <Select
            label={t("table.sheet")}
            options={sheets.map((sheet) => [sheet, sheet])}
            value={preview.sheet}
            onChange={(sheet) => onFormat({ sheet })}
          />
        )}
        <Checkbox
          label={t("table.header")}
          checked={preview.hasHeader}
          onChange={(hasHeader) => onFormat({ hasHeader })}
        />
      </div>
      <div class="notes" role="status">
        {tally?.losses.map((loss) => (
          <p key={loss.why} class="note">
            {rich(`table.left.${loss.why}`, { ...loss, column: nameOf(columns, loss.column) })}
          </p>
        ))}
        {problem && <p class="note">{problem}</p>}
        {tally && !problem && (
          <p>
            {rich("table.kept", {
              rows: tally.rows,
              minority: tally.minority,
              share: tally.minority / tally.rows,
            })}
          </p>
        )}
      </div>
      <button
        type="button"
        class="primary"
        disabled={!tally || problem !== undefined}
        onClick={() => onTake(choice)}
      >
        {t("table.go")}
      </button>
    </div>
  );
}
