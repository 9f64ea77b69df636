import { guides } from "../results/curves";
import { oneOf, viewKey } from "../scene/view-keys";
import { addToSlot, addView } from "../shell/registry";
import { t } from "../text/text";
import { onDemand } from "../ui/on-demand";

const PANELS = ["measures", "costs", "prevalence", "calibration"];
const panel = viewKey("panel", oneOf(...PANELS));

const load = () => import("./panels");
const Panel = onDemand(async () => (await load()).Panel);
const Guides = onDemand(async () => (await load()).Guides);

addToSlot("results", () => (
  <fieldset class="chips closer" aria-label={t("panels")}>
    {PANELS.map((id) => (
      <button
        key={id}
        type="button"
        aria-pressed={panel.value === id}
        onClick={() => panel.set(panel.value === id ? "" : id)}
      >
        {t(`panel.${id}`)}
      </button>
    ))}
  </fieldset>
));
addToSlot("panel", () =>
  panel.value ? <Panel id={panel.value} onClose={() => panel.set("")} /> : null,
);
addToSlot("curves", () => (guides.items.length > 0 ? <Guides /> : null));

for (const id of [
  "measures",
  "tradeoff",
  "cost",
  "landmarks",
  "crowd",
  "calibration",
  "guides",
] as const) {
  addView(
    id,
    onDemand(async () => (await load()).views[id]),
  );
}
