// All that is drawn over the points.

import { Slot } from "../../kit/feature";
import { AxisTicks } from "../../kit/plot/axis-ticks";
import { axisLevels, axisNames } from "../../state/names";
import { boundaries, boundaryPath } from "../../state/plot/surfaces";
import { usePlotView } from "../../state/plot/viewport";
import { ChosenEvidence, StageEvidence } from "./evidence";

function Boundary({ kind }: { kind: keyof typeof boundaries }) {
  const [{ surface, level }, view] = [boundaries[kind], usePlotView()];
  const path =
    surface.value && level.value !== undefined
      ? boundaryPath(surface.value, level.value, view)
      : "";
  return <path class={`line ${kind}`} d={path} />;
}

const Ticks = () => (
  <AxisTicks view={usePlotView()} names={axisNames.value} levels={axisLevels.value} />
);

export function Marks() {
  return (
    <g class="plot-marks">
      <Ticks />
      <Boundary kind="best" />
      <Boundary kind="baseline" />
      <Boundary kind="boundary" />
      <Slot name="plot-overlay" />
      <StageEvidence />
      <ChosenEvidence />
    </g>
  );
}
