// Naive Bayes by hand, with the engine doing the arithmetic.

import { computed } from "@preact/signals";
import { range } from "d3-array";
import type { Cells } from "../../../formats/worksheet";
import { MOST_COLUMNS } from "../../../formats/worksheet";
import type { BayesWorksheet as Working } from "../../../wasm/index";
import { Select, Slider } from "../../kit/controls/fields";
import { Notes } from "../../kit/notes";
import { Scroller } from "../../kit/scroller";
import { formatNumber } from "../../kit/text/format";
import { rich, t } from "../../kit/text/text";
import { setKeys } from "../../state/document";
import { query } from "../../state/engine/query";
import { CellInput, cellsOf, counted, Grid, textOfCell } from "./grid";
import { cells, example, smoothing } from "./keys";

const MODELS: Record<string, string> = {
  "": "categorical-nb",
  counts: "multinomial-nb",
  presence: "bernoulli-nb",
};

const withWordCounts = (all: Cells): Cells => (example.value ? counted(all, -1) : all);

const table = computed(
  (): Cells =>
    cells.value
      ? JSON.parse(cells.value)
      : withWordCounts(cellsOf(example.value ? "bayes.spam" : "bayes.credit")),
);
const texts = computed(() => table.value.map((row) => row.map(textOfCell)));
const alpha = computed(() => Number(smoothing.value || 1));
const edit = (next: Cells, gesture?: string): void =>
  cells.set(JSON.stringify(withWordCounts(next)), gesture);

/** Numbers the distinct texts of a column, whatever their case and spacing. */
function levelsOf(texts: string[]): { names: string[]; codeOf(text: string): number } {
  const keyOf = (text: string): string => text.trim().toLowerCase();
  const keys = [...new Set(texts.map(keyOf))];
  return {
    names: keys.map((key) => texts.find((text) => keyOf(text) === key)?.trim() ?? ""),
    codeOf: (text) => (keys.includes(keyOf(text)) ? keys.indexOf(keyOf(text)) : keys.length),
  };
}

const coded = computed(() => {
  const [header, , ...rows] = texts.value;
  const features = header.length - 1;
  const levels = header.map((_, column) => levelsOf(rows.map((row) => row[column])));
  const values = table.value.slice(1).map((row) => row.slice(0, features));
  const [asked, ...x] = values.map((row) =>
    row.map((cell, column) =>
      example.value ? Number(cell) : levels[column].codeOf(textOfCell(cell)),
    ),
  );
  const words = values.flat().filter((cell) => typeof cell === "string");
  const bad = words.find((text) => example.value || !text.trim());
  const isBlank = bad?.trim() === "" || rows.some((row) => !row[features].trim());
  return {
    levels,
    problem:
      rows.length === 0 || isBlank ? t("grid.blank") : bad && t("grid.notCount", { text: bad }),
    data: { x: x.flat(), y: rows.map((row) => levels[features].codeOf(row[features])), features },
    asked,
  };
});

const working = query("naiveBayes", () => {
  const { problem, data, asked } = coded.value;
  return problem ? null : [data, asked, { model: MODELS[example.value], alpha: alpha.value }];
});

function ClassTable({
  title,
  rows,
}: {
  title: string;
  rows: { name: string; cells: string[]; class?: string }[];
}) {
  return (
    <Scroller label={title}>
      <table>
        <thead>
          <tr>
            <th>
              <b>{title}</b>
            </th>
            {coded.value.levels.at(-1)?.names.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, line) => (
            <tr key={line} class={row.class}>
              <th scope="row">{row.name}</th>
              {row.cells.map((text, column) => (
                <td key={column}>{text}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Arithmetic({ result }: { result: Working }) {
  const { levels, asked } = coded.value;
  const [header, question] = texts.value;
  const classes = result.priors.length;
  const line = (values: Float64Array, row = 0): string[] =>
    [...values.subarray(row * classes, (row + 1) * classes)].map((value) => formatNumber(value));
  const outcomesOf = (feature: number): string[] =>
    ({ "": levels[feature].names, presence: [t("bayes.absent"), t("bayes.present")] })[
      example.value
    ] ?? [""];
  const isUsed = (feature: number, outcome: number): boolean =>
    example.value === "counts"
      ? asked[feature] > 0
      : outcome === (example.value ? Number(asked[feature] > 0) : asked[feature]);
  const tableRows = (values: Float64Array) =>
    asked.flatMap((_, feature) =>
      outcomesOf(feature).map((outcome, place) => ({
        name: outcome ? `${header[feature]}: ${outcome}` : header[feature],
        cells: line(values, result.firstRows[feature] + place),
        class: isUsed(feature, place) ? "used" : undefined,
      })),
    );
  const best = Math.max(...result.posterior);
  const winners = levels[asked.length].names.filter((_, label) => result.posterior[label] === best);
  return (
    <>
      <div class="sheet-pair">
        <ClassTable
          title={t("bayes.counts")}
          rows={[
            { name: t("bayes.rows"), cells: line(result.totals) },
            ...tableRows(result.counts),
          ]}
        />
        <ClassTable
          title={t("bayes.probabilities")}
          rows={[
            { name: t("bayes.prior"), cells: line(result.priors), class: "used" },
            ...tableRows(result.probabilities),
          ]}
        />
      </div>
      <ClassTable
        title={t("bayes.answer")}
        rows={[
          { name: t("bayes.prior"), cells: line(result.priors) },
          ...asked.map((_, feature) => ({
            name: `× ${header[feature]}: ${question[feature]}`,
            cells: line(result.factors, feature),
          })),
          { name: `= ${t("bayes.product")}`, cells: line(result.products) },
          {
            name: t("bayes.posterior"),
            cells: [...result.posterior].map((share) => formatNumber(share, "percent")),
            class: "used",
          },
        ]}
      />
      <div role="status">
        {result.notes.some(({ code }) => code === "zero-probability") ? (
          <p class="note">{t("bayes.zero")}</p>
        ) : (
          <p class="sentence">
            {rich("bayes.verdict", { name: winners.join(" / "), share: best })}
          </p>
        )}
        <Notes notes={result.notes.filter(({ code }) => code !== "zero-probability")} />
      </div>
    </>
  );
}

export function BayesWorksheet() {
  const all = table.value;
  const features = all[0].length - 1;
  const { levels, problem } = coded.value;
  const result = working.value;
  const fits = result?.factors.length === features * levels[features].names.length;
  // Both word models read the same table.
  const pick = (id: string): void =>
    setKeys({ example: id, ...(!(id && example.value) && { cells: "" }) });
  const newColumn = (row: number): string =>
    row === 0 ? `x${features + 1}` : example.value ? "0" : "?";
  return (
    <div class="sheet">
      <div>
        <div class="figure-controls">
          <Select
            label={t("bayes.example")}
            options={Object.keys(MODELS).map((id) => [id, t(`bayes.example.${id || "credit"}`)])}
            value={example.value}
            onChange={pick}
          />
          <Slider
            name="smoothing"
            label={t("parameter.alpha")}
            range={{ from: 0, to: 5, step: 0.1 }}
            limits={{ min: 0, max: 999 }}
            value={alpha.value}
            text={formatNumber(alpha.value)}
            onChange={(value) => smoothing.set(String(Number(value.toFixed(6))), "smoothing")}
          />
        </div>
        <Grid
          label={t("bayes.table")}
          cells={all}
          firstRow={2}
          blank={all[all.length - 1]}
          onChange={edit}
        />
        <div class="actions">
          <button
            type="button"
            class="link"
            disabled={features + 1 >= MOST_COLUMNS}
            onClick={() =>
              edit(all.map((row, place) => row.toSpliced(features, 0, newColumn(place))))
            }
          >
            {t("grid.addColumn")}
          </button>
          <button
            type="button"
            class="link"
            disabled={features < 2}
            onClick={() => edit(all.map((row) => row.toSpliced(features - 1, 1)))}
          >
            {t("grid.removeColumn")}
          </button>
          <button type="button" class="link" disabled={!cells.value} onClick={() => cells.set("")}>
            {t("grid.restore")}
          </button>
        </div>
      </div>
      <div>
        <fieldset class="query">
          <legend>
            <b>{t("bayes.query")}</b>
          </legend>
          {range(features).map((column) => (
            <div key={column}>
              <small aria-hidden="true">{all[0][column]}</small>
              <CellInput
                cells={all}
                row={1}
                column={column}
                label={texts.value[0][column]}
                list={`levels${column}`}
                onChange={edit}
              />
              <datalist id={`levels${column}`}>
                {levels[column].names.map((name) => (
                  <option key={name} value={name} />
                ))}
              </datalist>
            </div>
          ))}
        </fieldset>
        {problem && (
          <p class="note" role="alert">
            {problem}
          </p>
        )}
        <Notes notes={[working.error]} />
        {result && fits && <Arithmetic result={result} />}
      </div>
    </div>
  );
}
