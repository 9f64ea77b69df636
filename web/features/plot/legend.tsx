// Each entry of a legend turns its layer on and off.

import type { ComponentChildren } from "preact";
import { LegendToggle, LineSwatch } from "../../kit/charts/swatch";
import { Slot } from "../../kit/feature";
import { COPY, MARKERS, MarkerSwatch, type Role } from "../../kit/plot/markers";
import { formatNumber } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { points } from "../../state/engine/answers";
import type { ListKey } from "../../state/keys";
import { extra, hidden, moment, picture, plotted } from "../../state/plot/layers";
import { hasBaseline, hasBest, hasModel } from "../../state/plot/surfaces";

const ORDER: Role[] = [
  "majority",
  "kept",
  "minority",
  "safe",
  "danger",
  "noise",
  "synthetic",
  "removed",
  "removedMinority",
  "found",
  "missed",
  "falseAlarm",
  "cleared",
];

function Toggle(props: { id: string; list?: ListKey; children: ComponentChildren }) {
  const { id, list = hidden, children } = props;
  return (
    <LegendToggle isOn={list.has(id) === (list === extra)} onToggle={() => list.toggle(id)}>
      {children}
    </LegendToggle>
  );
}

/** How many rows have each role. Intruders are synthetic rows too. */
export function roleCounts(): [Role | "copies", number][] {
  const { layers = [], copies = new Map() } = picture.value ?? {};
  const size = (role: Role): number => layers.find((each) => each.role === role)?.rows.length ?? 0;
  const counts = ORDER.map((role): [Role | "copies", number] => [
    role,
    size(role) + (role === "synthetic" ? size("intruders") : 0),
  ]);
  counts.push(["copies", [...copies.values()].reduce((sum, count) => sum + count, 0)]);
  return counts.filter(([, count]) => count > 0);
}

export function PointLegend() {
  return (
    <div class="legend">
      {roleCounts().map(([role, count]) => (
        <Toggle key={role} id={role}>
          <MarkerSwatch strokes={role === "copies" ? COPY : MARKERS[role]} />
          {t(`role.${role}`)} <span class="muted">{formatNumber(count)}</span>
        </Toggle>
      ))}
    </div>
  );
}

function Intruders() {
  const share = points.value?.intruderShare ?? Number.NaN;
  if (Number.isNaN(share) || plotted.value || moment.value) return null;
  return (
    <Toggle id="intruders" list={extra}>
      <MarkerSwatch strokes={MARKERS.intruders} />
      {t("legend.intruders", { share })}
    </Toggle>
  );
}

export function LineLegend() {
  const line = (id: string, list?: ListKey) => (
    <Toggle id={id} list={list}>
      <LineSwatch kind={id} />
      {t(`legend.${id}`)}
    </Toggle>
  );
  return (
    <div class="legend">
      {hasModel.value && line("boundary")}
      {hasBaseline.value && line("baseline")}
      {hasBest.value && line("best", extra)}
      {hasModel.value && (
        <Toggle id="shading">
          <i class="swatch shading" />
          {t("legend.shading")}
        </Toggle>
      )}
      <Slot name="legend" />
      <Intruders />
    </div>
  );
}
