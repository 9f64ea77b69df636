// What a sheet's columns are for, and what that keeps and leaves out.
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { classesOf, rareOf, scoresInOrder } from "../../../formats/reading/guess";
import { type Tally, tallyOf } from "../../../formats/reading/tally";
import type { Sheet, SheetColumn } from "../../../formats/sheet";
import type { Choice } from "../../../formats/table";
import { Select } from "../../kit/controls/fields";
import { noteText, rich, t } from "../../kit/text/text";
import { FirstRows, short } from "./first-rows";

interface Props {
  sheet: Sheet;
  first: Choice;
  /** What a file that was just read adds, above the cells, among the controls and among the notes. */
  lead?: ComponentChildren;
  controls?: ComponentChildren;
  notes?: ComponentChildren;
  isBlocked?: boolean;
  onTake(choice: Choice): void;
}

const NONE = -1;
const MOST_NOTES = 3;

function Costs({ sheet, choice, tally }: { sheet: Sheet; choice: Choice; tally: Tally }) {
  const { rows, minority, losses, gaps, problem } = tally;
  const spoilt = [choice.classColumn, choice.time ?? [], choice.features]
    .flat()
    .flatMap((place) => {
      const { name, unreadable } = sheet.columns[place];
      return unreadable ? [{ ...unreadable, text: short(unreadable.text), column: name }] : [];
    });
  return (
    <>
      {losses.map((loss) => (
        <p key={loss.why} class="note">
          {rich(`table.left.${loss.why}`, { ...loss })}
        </p>
      ))}
      {spoilt.slice(0, MOST_NOTES).map((cells, place) => (
        <p key={place} class="note">
          {rich("table.unreadable", cells)}
        </p>
      ))}
      {problem ? (
        <p class="note">{noteText(problem)}</p>
      ) : (
        <p>
          {rich("table.kept", { rows, minority, share: minority / rows })}{" "}
          {gaps > 0 && rich("table.filled", { count: gaps })}
        </p>
      )}
    </>
  );
}

export function ChoiceForm({ sheet, first, lead, controls, notes, isBlocked, onTake }: Props) {
  const { columns } = sheet;
  const [choice, setChoice] = useState(first);
  const classes = useMemo(() => columns.map(classesOf), [columns]);
  const tally = useMemo(() => tallyOf(sheet, choice), [sheet, choice]);

  const change = (patch: Partial<Choice>): void => {
    const next = { ...choice, ...patch };
    for (const role of ["group", "time"] as const)
      if (next[role] === next.classColumn) next[role] = undefined;
    // A column that was the class or the group stays out: it may well give the class away.
    const features = next.features.filter(
      (each) => each !== next.classColumn && each !== next.group,
    );
    setChoice({
      ...next,
      features: next.areScores ? scoresInOrder(sheet, { ...next, features }) : features,
    });
  };
  const optionsWhere = (
    test: (column: SheetColumn, place: number) => boolean,
  ): [number, string][] =>
    columns.flatMap((column, place) => (test(column, place) ? [[place, column.name]] : []));
  const optional = (role: "group" | "time", test: (column: SheetColumn) => boolean) => (
    <Select
      label={t(`table.choose.${role}`)}
      options={[
        [NONE, t("table.choose.none")],
        ...optionsWhere(
          (column, place) =>
            place !== choice.classColumn &&
            !["empty", "ancestry"].includes(column.kind) &&
            test(column),
        ),
      ]}
      value={choice[role] ?? NONE}
      onChange={(place) => change({ [role]: place === NONE ? undefined : place })}
    />
  );
  const levels = (classes[choice.classColumn] ?? []).toSorted((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
  return (
    <div class="preview-form">
      {lead}
      <FirstRows sheet={sheet} choice={choice} onFeatures={(features) => change({ features })} />
      <div class="figure-controls">
        <Select
          label={t("table.class")}
          options={optionsWhere((_, place) => classes[place] !== null)}
          value={choice.classColumn}
          onChange={(place) =>
            change({ classColumn: place, minority: rareOf(classes[place] ?? []).value })
          }
        />
        <Select
          label={t("table.minority")}
          options={levels.map((level) => [level.value, t("table.level", { ...level })])}
          value={choice.minority}
          onChange={(minority) => change({ minority })}
        />
        <Select
          label={t("table.use")}
          options={[
            [false, t("table.use.features")],
            [true, t("table.use.scores")],
          ]}
          value={choice.areScores}
          onChange={(areScores) => change({ areScores })}
        />
        {!choice.areScores && optional("group", () => true)}
        {!choice.areScores && optional("time", (column) => !column.levels)}
        {controls}
      </div>
      <div class="notes" role="status">
        {notes}
        {!isBlocked && <Costs sheet={sheet} choice={choice} tally={tally} />}
      </div>
      <button
        type="button"
        class="primary"
        disabled={isBlocked || tally.problem !== undefined}
        onClick={() => onTake(choice)}
      >
        {t("table.go")}
      </button>
    </div>
  );
}
