import { PANELS } from "../../../formats/view";
import type { Feature } from "../../kit/feature";
import { onDemand, viewsOnDemand } from "../../kit/loading";
import { t } from "../../kit/text/text";
import { guides, viewKey } from "../../state/keys";

const panel = viewKey("panel");

const load = () => import("./panels");
const Panel = onDemand(async () => (await load()).Panel);
const Guides = onDemand(async () => (await load()).Guides);

function PanelButtons() {
  return (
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
  );
}

export const judgingFeature: Feature = {
  slots: {
    results: [PanelButtons],
    panel: [() => (panel.value ? <Panel id={panel.value} onClose={() => panel.set("")} /> : null)],
    curves: [() => (guides.items.length > 0 ? <Guides /> : null)],
  },
  views: viewsOnDemand(
    ["measures", "tradeoff", "cost", "landmarks", "crowd", "calibration", "guides"],
    load,
  ),
};
