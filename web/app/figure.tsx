// A scene cut down to chosen views and controls, for embeds and lessons.
import "./figure.css";
import { writeLink } from "../../formats/link";
import { Control, isControl } from "../features/controls/control";
import { CurveLegend } from "../features/results/curves";
import { SceneNotes } from "../features/results/sentence";
import { views } from "../kit/feature";
import { isFramed } from "../kit/frame";
import { t } from "../kit/text/text";
import { openScene, scene } from "../state/document";
import { listKey } from "../state/keys";
import { basicViews } from "./basic-views";

/** Views by id and controls by link key. */
export const parts = listKey("show", (id) => views.has(id) || isControl(id));

export function Figure({ parts: ids }: { parts: string[] }) {
  const controls = ids.filter((id) => !views.has(id));
  const view = (id: string) => {
    const View = views.get(id);
    return (
      View && (
        <div key={id} data-view={id}>
          <View />
        </div>
      )
    );
  };
  const stage: string[] = ids.filter((id) => id === "plot" || id === "player");
  const others = ids.filter((id) => views.has(id) && !stage.includes(id));
  // A sentence alone would leave its column empty, so it heads the figure.
  const heading = others.join() === "sentence" ? others : [];
  const rest = heading.length > 0 ? [] : others;
  // The table of scores is a legend itself.
  const lastCurve = !ids.includes("scores") && ids.findLast((id) => id === "roc" || id === "pr");
  return (
    <div class="figure">
      {heading.map(view)}
      <div class="figure-views">
        {stage.length > 0 && <div class="figure-stage">{stage.map(view)}</div>}
        {rest.length > 0 && (
          <div class="figure-rest">
            {rest.map((id) => [view(id), id === lastCurve && <CurveLegend key="legend" />])}
          </div>
        )}
      </div>
      {controls.length > 0 && (
        <div class="figure-controls">
          {controls.map((id) => (
            <Control key={id} id={id} />
          ))}
        </div>
      )}
      {ids.some((id) => id in basicViews) && <SceneNotes />}
    </div>
  );
}

/** Where in the playground a figure's view is at home. */
const HOMES: Record<string, Record<string, string>> = {
  measures: { panel: "measures" },
  tradeoff: { panel: "costs" },
  cost: { panel: "costs" },
  crowd: { panel: "prevalence" },
  calibration: { panel: "calibration" },
  pinned: { page: "compare" },
  tournament: { page: "compare", tab: "tournament" },
  leakage: { page: "compare", tab: "leakage" },
  bayes: { page: "worksheets" },
  diagnostic: { page: "worksheets", sheet: "diagnostic" },
};

export function OpenInPlayground() {
  const { show, lesson, step, page, ...view } = scene.value.view;
  const full = { ...scene.value, view: Object.assign(view, ...parts.items.map((id) => HOMES[id])) };
  // A frame made from text has no address to open in a tab, so it grows into the playground itself.
  const opensTab = isFramed && location.protocol !== "about:";
  const openHere = (event: Event): void => {
    event.preventDefault();
    openScene(full);
  };
  return (
    <a
      class="to-playground"
      href={`#${writeLink(full)}`}
      {...(opensTab ? { target: "_blank" } : { onClick: openHere })}
    >
      {t("figure.open")}
    </a>
  );
}
