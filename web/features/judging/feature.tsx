import { addToSlot, addView } from "../../kit/feature";
import { onDemand } from "../../kit/loading";
import { t } from "../../kit/text/text";
import { oneOf, viewKey } from "../../state/keys";
import { guides } from "../results/curves";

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
