// Says why the chosen point is what it is, or what the model makes of the chosen spot.

import { Slot } from "../../kit/feature";
import { IconButton } from "../../kit/icon";
import { MARKERS, MarkerSwatch } from "../../kit/plot/markers";
import { reasonsOf, wordingOf } from "../../kit/plot/reasons";
import { rich, t } from "../../kit/text/text";
import { points } from "../../state/engine/answers";
import { moment, picture, plotted, testPoints } from "../../state/plot/layers";
import {
  choose,
  chosenRow,
  chosenSpot,
  hoveredRow,
  isPinned,
  pixelOf,
} from "../../state/plot/selection";
import { hasModel } from "../../state/plot/surfaces";
import { tool } from "../../state/plot/tool";
import { viewport } from "../../state/plot/viewport";

function RowStory({ row }: { row: number }) {
  const role = picture.value?.layers.find(({ rows }) => rows.includes(row))?.role;
  const shown = points.value;
  if (!role || !shown) return null;
  const reasons = plotted.value ? [] : reasonsOf(shown, row, moment.value);
  const count = picture.value?.copies.get(row);
  return (
    <>
      <b>
        <MarkerSwatch strokes={MARKERS[role]} /> {t(`role.${role}.title`)}
      </b>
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

export function Card() {
  const [row, spot] = [chosenRow.value, chosenSpot.value];
  const { width, height } = viewport.value;
  const [x, y] = spot ? pixelOf(spot) : [0, 0];
  const isHeld = isPinned.value && hoveredRow.value === undefined;
  const corner = `${y < height / 2 ? "bottom" : "top"} ${x < width / 2 ? "right" : "left"}`;
  return (
    <div aria-live={isHeld ? "polite" : "off"}>
      {spot && (row !== undefined || (hasModel.value && !tool.value)) && (
        <div class={`card ${corner} ${isHeld ? "held" : ""}`}>
          {isHeld && <IconButton icon="close" label={t("close")} onClick={() => choose()} />}
          {row !== undefined && <RowStory row={row} />}
          {isHeld && !(row !== undefined && plotted.value) && <Slot name="spot" />}
        </div>
      )}
    </div>
  );
}
