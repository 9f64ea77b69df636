// What the model has learned, drawn over the plot.
import "./models.css";
import type { Bell, Region } from "../../../wasm/index";
import { clamp, linePath } from "../../kit/charts/scale";
import type { Viewport } from "../../kit/plot/frame";
import { isOneRound, portrait } from "../../state/plot/portrait";
import { usePlotView } from "../../state/plot/viewport";

const TALLEST_BELL = 46;

/** A region's outline, with its open sides just outside the plot. */
export function regionPath(
  { left, right, bottom, top }: Region,
  { x, y, width, height }: Viewport,
): string {
  const across = (value: number): number => clamp(x(value), -5, width + 5);
  const down = (value: number): number => clamp(y(value), -5, height + 5);
  return `M${across(left)} ${down(top)}H${across(right)}V${down(bottom)}H${across(left)}z`;
}

function Bells({ bells }: { bells: Bell[] }) {
  const { x, y, height } = usePlotView();
  const pathOf = ({ axis, places, densities }: Bell): string => {
    const peak = Math.max(
      ...bells.flatMap((each) => (each.axis === axis ? [...each.densities] : [])),
    );
    const rise = (density: number): number => (TALLEST_BELL * density) / peak;
    return axis === 0
      ? linePath(places, densities, x, (density) => height - rise(density))
      : linePath(densities, places, rise, y);
  };
  return ["majority", "minority"].map((name, label) => {
    const [across, up] = bells.filter((bell) => bell.label === label);
    return (
      <g key={name} class="bells" style={{ color: `var(--${name})` }}>
        <path d={pathOf(across)} />
        <path d={pathOf(up)} />
        {[1, 2].map((deviations) => (
          <ellipse
            key={deviations}
            cx={x(across.mean)}
            cy={y(up.mean)}
            rx={deviations * (x(across.deviation) - x(0))}
            ry={deviations * (y(0) - y(up.deviation))}
          />
        ))}
      </g>
    );
  });
}

export function Insides() {
  const view = usePlotView();
  const { bells = [], cuts = [] } = portrait.value ?? {};
  return (
    <>
      <path
        class={`line cuts ${isOneRound.value ? "round" : ""}`}
        d={cuts.map((region) => regionPath(region, view)).join("")}
      />
      {bells.length > 0 && <Bells bells={bells} />}
    </>
  );
}
