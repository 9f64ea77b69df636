import { plotted } from "../plot/layers";
import { ownTable } from "../scene/table";
import { oneOf, viewKey } from "../scene/view-keys";
import { addToSlot } from "../shell/registry";
import { t } from "../text/text";
import { onDemand } from "../ui/on-demand";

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
