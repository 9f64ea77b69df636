import { addToSlot } from "../../kit/feature";
import { onDemand } from "../../kit/loading";
import { t } from "../../kit/text/text";
import { oneOf, viewKey } from "../../state/keys";
import { plotted } from "../../state/plot/layers";
import { ownTable } from "../../state/table";

const paint = viewKey("paint", oneOf("move", "minority", "majority", "erase"));
const Toolbar = onDemand(async () => (await import("./toolbar")).Toolbar);

function toggle(): void {
  plotted.set("");
  paint.set(paint.value ? "" : "move");
}

addToSlot("data-actions", () =>
  ownTable.value ? null : (
    <button type="button" class="link" aria-pressed={paint.value !== ""} onClick={toggle}>
      {t("paint")}
    </button>
  ),
);
addToSlot("plot-tools", () => (paint.value && !ownTable.value ? <Toolbar paint={paint} /> : null));
