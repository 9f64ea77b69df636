import type { Feature } from "../../kit/feature";
import { onDemand } from "../../kit/loading";
import { t } from "../../kit/text/text";
import { setKeys } from "../../state/document";
import { viewKey } from "../../state/keys";
import { ownTable } from "../../state/table";

const paint = viewKey("paint");
const Toolbar = onDemand(async () => (await import("./toolbar")).Toolbar);

function PaintButton() {
  if (ownTable.value) return null;
  const toggle = (): void => setKeys({ plot: "", paint: paint.value ? "" : "move" });
  return (
    <button type="button" class="link" aria-pressed={paint.value !== ""} onClick={toggle}>
      {t("paint")}
    </button>
  );
}

export const paintingFeature: Feature = {
  slots: {
    "data-actions": [PaintButton],
    "plot-tools": [() => (paint.value && !ownTable.value ? <Toolbar paint={paint} /> : null)],
  },
};
