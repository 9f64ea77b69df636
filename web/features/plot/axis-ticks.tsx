import { ticks } from "d3-array";
import { formatNumber } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { scene } from "../../state/document";
import { points } from "../../state/engine/answers";
import { viewport } from "../../state/plot/viewport";
import { columnName, ownTable } from "../../state/table";

export function axisName(axis: 0 | 1): string {
  if (!ownTable.value) return axis ? "x₂" : "x₁";
  if (scene.value.data?.axes !== "components") return columnName(axis ? "up" : "across");
  return t("plot.component", { number: axis + 1, share: points.value?.explained?.[axis] ?? 0 });
}

/** Numbers along the inside of the plot's edges, in the data's own units. */
export function AxisTicks() {
  const { x, y, width, height } = viewport.value;
  const across = ticks(...x.domain, width / 110).filter((at) => x(at) > 30 && x(at) < width - 30);
  const up = ticks(...y.domain, height / 110).filter((at) => y(at) > 30 && y(at) < height - 30);
  const lift = ownTable.value ? 20 : 5;
  return (
    <g class="ticks">
      {across.map((at) => (
        <text key={at} x={x(at)} y={height - 5} text-anchor="middle">
          {formatNumber(at, "exact")}
        </text>
      ))}
      {up.map((at) => (
        <text key={`y${at}`} x="5" y={y(at) + 4}>
          {formatNumber(at, "exact")}
        </text>
      ))}
      <text class="name" x={width - 7} y={height - lift} text-anchor="end">
        {axisName(0)}
      </text>
      <text class="name" x="6" y="15">
        {axisName(1)}
      </text>
    </g>
  );
}
