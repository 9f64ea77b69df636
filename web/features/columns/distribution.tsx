// One column's distribution in each class, and in what the samplers made.

import { max, range } from "d3-array";
import type { ColumnSummary } from "../../../wasm/index";
import { linearScale } from "../../kit/charts/scale";
import { formatNumber } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { levelName } from "../../state/names";

const [WIDTH, HEIGHT] = [200, 56];
const MOST_LEVELS = 6;
const SERIES = ["majority", "minority", "made"] as const;

interface Props {
  feature: number;
  column: ColumnSummary;
}

const heightScale = (column: ColumnSummary) =>
  linearScale([0, max(SERIES, (series) => max(column[series])) || 1], [HEIGHT, 2]);

function Outlines({ column }: Props) {
  const y = heightScale(column);
  const step = WIDTH / column.majority.length;
  const outline = (shares: Float64Array): string =>
    `M0 ${HEIGHT}${[...shares].map((share) => `V${y(share)}h${step}`).join("")}V${HEIGHT}`;
  return (
    <>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {SERIES.filter((series) => column[series].some(Boolean)).map((series) => (
          <path key={series} class={`outline ${series}`} d={outline(column[series])} />
        ))}
      </svg>
      <span class="ends">
        <span>{formatNumber(column.from)}</span>
        <span>{formatNumber(column.to)}</span>
      </span>
    </>
  );
}

function Bars({ feature, column }: Props) {
  const y = heightScale(column);
  const weight = (place: number): number => column.majority[place] + column.minority[place];
  const places = range(column.levels.length)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOST_LEVELS)
    .sort((a, b) => a - b);
  const present = SERIES.filter((series) => column[series].some(Boolean));
  const step = WIDTH / places.length;
  const width = Math.min(16, (0.8 * step) / present.length);
  const bars = (shares: Float64Array, slot: number): string =>
    places
      .map((place, i) => {
        const left = (i + 0.5) * step + (slot - present.length / 2) * width;
        return `M${left} ${HEIGHT}V${y(shares[place])}h${0.9 * width}V${HEIGHT}`;
      })
      .join("");
  return (
    <>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {present.map((series, slot) => (
          <path key={series} class={`bars ${series}`} d={bars(column[series], slot)} />
        ))}
      </svg>
      <span class="levels">
        {places.map((place) => {
          const name = levelName(feature, column.levels[place]);
          return (
            <span key={place} title={name}>
              {name}
            </span>
          );
        })}
      </span>
    </>
  );
}

export const Distribution = (props: Props) =>
  props.column.levels.length > 0 ? <Bars {...props} /> : <Outlines {...props} />;

/** What the picture leaves out. */
export const remarksOn = ({ levels, missing }: ColumnSummary): string[] => [
  ...(levels.length > MOST_LEVELS
    ? [t("columns.levels", { shown: MOST_LEVELS, all: levels.length })]
    : []),
  ...(missing > 0 ? [t("columns.missing", { missing })] : []),
];
