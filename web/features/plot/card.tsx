// Says why the chosen point is what it is, or what the model makes of the chosen spot.

import { Swatch } from "../../kit/charts/swatch";
import { Slot } from "../../kit/feature";
import { IconButton } from "../../kit/icon";
import { MARKERS, markerSample } from "../../kit/plot/markers";
import { linksOf, reasonsOf, wordingOf } from "../../kit/plot/reasons";
import { rich, t } from "../../kit/text/text";
import { points } from "../../state/engine/answers";
import { ownClassName } from "../../state/names";
import { moment, picture, plotted, roleOf, testPoints } from "../../state/plot/layers";
import {
  choose,
  chosenRow,
  chosenSpot,
  hoveredRow,
  isPinned,
  isRowPinned,
  pixelOf,
  spotOf,
} from "../../state/plot/selection";
import { hasModel } from "../../state/plot/surfaces";
import { tool, zoomBy } from "../../state/plot/tool";
import { viewport } from "../../state/plot/viewport";
import { ownTable } from "../../state/table";
import { decisiveReason } from "./evidence";

function RowStory({ row }: { row: number }) {
  const role = roleOf(row);
  const shown = points.value;
  if (!role || !shown) return null;
  const reasons = plotted.value ? [] : reasonsOf(shown, row, moment.value);
  const name = ownClassName(
    (plotted.value ? testPoints.value : shown)?.y[row] ? "minority" : "majority",
  );
  const table = ownTable.value;
  // The test points of a split by time leave rows out, and are numbered otherwise.
  const isOwnRow =
    table &&
    (plotted.value ? testPoints.value?.y.length : shown.inputRows) === table.sheetRows.length;
  const inFile = isOwnRow && table.sheet.shownRows[table.sheetRows[row]];
  const count = picture.value?.copies.get(row);
  return (
    <>
      <b>
        <Swatch>{markerSample(MARKERS[role])}</Swatch> {t(`role.${role}.title`)}{" "}
        {name && `(${name})`}
      </b>
      {inFile && <p class="muted">{t("card.fileRow", { row: String(inFile) })}</p>}
      {reasons.map((reason, place) => (
        <p key={place}>{rich(...wordingOf(shown, reason, "row"))}</p>
      ))}
      {count && <p>{rich("card.copies", { count })}</p>}
      {plotted.value && <p>{rich("card.score", { score: testPoints.value?.scores[row] })}</p>}
      {!plotted.value && reasons.length === 0 && !count && (
        <p>{t(moment.value ? "card.waiting" : "card.untouched")}</p>
      )}
    </>
  );
}

/** Zooms until a row's neighbours fill the plot. */
function CloseUp({ row }: { row: number }) {
  const shown = points.value;
  const reason = shown && !plotted.value && decisiveReason(shown, row);
  if (!reason) return null;
  const { width, height } = viewport.value;
  const [centre, ...others] = [row, ...linksOf(reason)].map((each) =>
    pixelOf(spotOf(shown.xy, each)),
  );
  const reach = Math.max(1, ...others.map(([x, y]) => Math.hypot(x - centre[0], y - centre[1])));
  const factor = (0.36 * Math.min(width, height)) / reach;
  if (factor < 1.3) return null;
  return (
    <button type="button" class="link" onClick={() => zoomBy(factor)}>
      {t("card.closeUp")}
    </button>
  );
}

/** Between a card and the point that it explains. */
const CLEARANCE = 22;

export function Card() {
  const [row, spot] = [chosenRow.value, chosenSpot.value];
  const { width, height } = viewport.value;
  const [x, y] = spot ? pixelOf(spot) : [0, 0];
  const isHeld = isPinned.value && (hoveredRow.value === undefined || isRowPinned.value);
  const corner = `${y < height / 2 ? "bottom" : "top"} ${x < width / 2 ? "right" : "left"}`;
  const room = `${(Math.max(y, height - y) - CLEARANCE) / 16}rem`;
  return (
    <div aria-live={isHeld ? "polite" : "off"}>
      {spot && (row !== undefined || (hasModel.value && !tool.value)) && (
        <div class={`card ${corner} ${isHeld ? "held" : ""}`} style={{ "--room": room }}>
          {isHeld && <IconButton icon="close" label={t("close")} onClick={() => choose()} />}
          {row !== undefined && <RowStory row={row} />}
          {isHeld && row !== undefined && <CloseUp row={row} />}
          {isHeld && !(row !== undefined && plotted.value) && <Slot name="spot" />}
        </div>
      )}
    </div>
  );
}
