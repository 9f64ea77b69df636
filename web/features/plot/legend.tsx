// What the plot's marks mean, and which of its layers are on.

import { sum } from "d3-array";
import type { KeyEntry } from "../../kit/charts/swatch";
import { Legend, lineSample, Swatch } from "../../kit/charts/swatch";
import { Checkbox } from "../../kit/controls/fields";
import { Icon } from "../../kit/icon";
import { Menu } from "../../kit/menu";
import type { Role } from "../../kit/plot/markers";
import { COPY, MARKERS, markerSample } from "../../kit/plot/markers";
import { formatNumber } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { points } from "../../state/engine/answers";
import type { ListKey } from "../../state/keys";
import { classNames } from "../../state/names";
import { extra, hidden, moment, picture, plotted } from "../../state/plot/layers";
import { hasInsides, isOneRound } from "../../state/plot/portrait";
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
const KINDS_OF_MINORITY = ["safe", "danger", "noise"];

/** `list` is the key that turns it on or off. */
type Layer = KeyEntry & { id: string; list: ListKey };

const layer = (id: string, entry: KeyEntry, list = hidden): Layer => ({
  ...entry,
  id,
  list,
  isOff: list.has(id) === (list === hidden),
});

export const roleName = (role: string): string =>
  role === "minority" || role === "majority" ? classNames.value[role] : t(`role.${role}`);

/** With how many rows each has. Intruders are synthetic rows too. */
export function pointLayers(): Layer[] {
  const { layers = [], copies = new Map() } = picture.value ?? {};
  const size = (role: Role): number => layers.find((each) => each.role === role)?.rows.length ?? 0;
  const counts = ORDER.map((role): [Role | "copies", number] => [
    role,
    size(role) + (role === "synthetic" ? size("intruders") : 0),
  ]);
  counts.push(["copies", sum(copies.values())]);
  return counts
    .filter(([, count]) => count > 0)
    .map(([role, count]) =>
      layer(role, {
        name: roleName(role),
        value: formatNumber(count),
        swatch: markerSample(role === "copies" ? COPY : MARKERS[role]),
      }),
    );
}

const SHADING_SAMPLE = (
  <g fill-opacity="0.3">
    <rect y="1" width="9" height="12" fill="var(--majority)" />
    <rect x="9" y="1" width="9" height="12" fill="var(--minority)" />
  </g>
);

function otherLayers(): Layer[] {
  const line = (id: string, look = id): KeyEntry => ({
    name: t(`legend.${id}`),
    swatch: lineSample(look),
  });
  const share =
    plotted.value || moment.value ? Number.NaN : (points.value?.intruderShare ?? Number.NaN);
  const intruders = {
    name: t("legend.intruders", { share }),
    swatch: markerSample(MARKERS.intruders),
  };
  return [
    hasModel.value && layer("boundary", line("boundary")),
    hasBaseline.value && layer("baseline", line("baseline")),
    hasBest.value && layer("best", line("best"), extra),
    hasModel.value && layer("shading", { name: t("legend.shading"), swatch: SHADING_SAMPLE }),
    hasInsides.value &&
      layer("model", isOneRound.value ? line("round", "cuts round") : line("model", "cuts")),
    !Number.isNaN(share) && layer("intruders", intruders, extra),
  ].filter((each) => each !== false);
}

export const linesOnShow = (): KeyEntry[] => otherLayers().filter(({ isOff }) => !isOff);

/** The kinds of minority point stand under the class's name. */
export function pointKey(): KeyEntry[] {
  const entries = pointLayers();
  const first = entries.findIndex(({ id }) => KINDS_OF_MINORITY.includes(id));
  const heading = { name: t("legend.kinds", { name: classNames.value.minority }), swatch: null };
  return first < 0 || entries.some(({ id }) => id === "minority")
    ? entries
    : [...entries.slice(0, first), heading, ...entries.slice(first)];
}

export const PointLegend = () => <Legend entries={pointKey()} />;
export const LineLegend = () => <Legend entries={linesOnShow()} />;

function LayerChoices() {
  return [...pointLayers(), ...otherLayers()].map(({ id, list, name, swatch, isOff }) => (
    <Checkbox
      key={id}
      label={[<Swatch key="swatch">{swatch}</Swatch>, name]}
      checked={!isOff}
      onChange={() => list.toggle(id)}
    />
  ));
}

export const LayerMenu = () => (
  <Menu label={<Icon name="layers" />} name={t("plot.layers")} class="icon">
    <LayerChoices />
  </Menu>
);
