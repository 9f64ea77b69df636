// The confusion matrix as a thousand people.
import { range } from "d3-array";
import { Chart } from "../../kit/charts/chart";
import type { Cell } from "../../kit/text/format";
import { formatNumber } from "../../kit/text/format";
import { rich, t } from "../../kit/text/text";
import { results } from "../../state/engine/answers";
import { guideLines } from "./answers";

const COLUMNS = 50;
const WIDEST = 600;
const ORDER: Cell[] = ["tp", "fp", "fn", "tn"];

/** A head and a body, in a cell 10 wide and 13 tall. The minority have diamonds for heads, as on the plot. */
function person(cell: Cell, x: number, y: number): string {
  const head =
    cell === "tp" || cell === "fn"
      ? "m5 .2 2.6 2.6-2.6 2.6-2.6-2.6 2.6-2.6"
      : "m5 1a2 2 0 1 0 .01 0";
  return `M${x} ${y}${head}zM${x + 1.6} ${y + 11.4}v-2a3.4 3.4 0 0 1 6.8 0v2z`;
}

export function Crowd() {
  const crowd = guideLines.value?.crowd;
  if (!crowd || !results.value) return null;
  const flagged = crowd.tp + crowd.fp;
  const values = {
    ...crowd,
    flagged,
    share: crowd.tp / flagged,
    precision: results.value.treatment.measures.precision,
    npv: results.value.treatment.measures.npv,
  };
  // Whole people can only come near the true shares.
  const isExact =
    formatNumber(values.share, "percent") === formatNumber(values.precision, "percent");
  const nobody = values.precision > 0 ? "crowd.few" : "crowd.nobody";
  const finding = flagged === 0 ? nobody : isExact ? "crowd.finding" : "crowd.rounded";
  const countOf = (cell: Cell) => ({ count: crowd[cell], cases: crowd[cell] });
  let placed = 0;
  const paths = ORDER.map((cell) => {
    const first = placed;
    placed += crowd[cell];
    return range(first, placed)
      .map((i) => person(cell, 10 * (i % COLUMNS), 13 * Math.floor(i / COLUMNS)))
      .join("");
  });
  return (
    <div>
      <Chart
        id="crowd"
        title={t("view.crowd")}
        summary={t(finding, values)}
        legend={ORDER.map((cell) => ({
          name: t(`matrix.${cell}`, countOf(cell)),
          swatch: <path class={`person ${cell}`} d={person(cell, 4, 1)} />,
        }))}
        table={() => ({
          columns: [t("view.crowd")],
          rows: ORDER.map((cell) => [t(`matrix.${cell}`, countOf(cell))]),
        })}
        height={(width) => Math.min(width, WIDEST) * 0.52}
      >
        {(width) => (
          <g transform={`scale(${Math.min(width, WIDEST) / (10 * COLUMNS)})`}>
            {ORDER.map((cell, place) => (
              <path key={cell} class={`person ${cell}`} d={paths[place]} />
            ))}
          </g>
        )}
      </Chart>
      <p>{rich(finding, values)}</p>
    </div>
  );
}
