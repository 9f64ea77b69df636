// A scene cut down to chosen views and controls, for embeds and lessons.
import "./figure.css";
import { wholeLink } from "../../formats/real/link";
import type { View } from "../../formats/view";
import { BASIC_VIEWS, isView, patched } from "../../formats/view";
import { SceneNotes } from "../features/results/sentence";
import { InFigure, Part } from "../kit/feature";
import { isFramed } from "../kit/frame";
import { t } from "../kit/text/text";
import { active, look, scene, setKeys, view } from "../state/document";
import { parts } from "../state/keys";
import { openScene } from "../state/opening";
import { lessonPlace } from "../state/place";

const isCurve = (id: string): boolean => id === "roc" || id === "pr";

export function Figure() {
  const ids = parts.items;
  const controls = ids.filter((id) => !isView(id));
  const view = (id: string) => (
    <div key={id} data-view={id}>
      <Part id={id} />
    </div>
  );
  const stage: string[] = ids.filter((id) => id === "plot" || id === "player");
  const rest = ids.filter((id) => isView(id) && id !== "sentence" && !stage.includes(id));
  // ROC and PR stay side by side, at the place of the first.
  const curves = rest.filter(isCurve);
  const blocks = rest.flatMap((id) => {
    if (!isCurve(id)) return view(id);
    if (id !== curves[0]) return [];
    return (
      <div key="curves" class="figure-curves">
        {curves.map(view)}
      </div>
    );
  });
  return (
    <InFigure.Provider value={true}>
      <div class="figure">
        {ids.includes("sentence") && view("sentence")}
        {stage.length + rest.length > 0 && (
          <div class="figure-views">
            {stage.length > 0 && <div class="figure-stage">{stage.map(view)}</div>}
            {blocks.length > 0 && (
              <div class="figure-rest" style={{ "--blocks": blocks.length }}>
                {blocks}
              </div>
            )}
          </div>
        )}
        {controls.length > 0 && (
          <div class="figure-controls">
            {controls.map((id) => (
              <Part key={id} id={id} />
            ))}
          </div>
        )}
        {BASIC_VIEWS.some((id) => ids.includes(id)) && <SceneNotes />}
      </div>
    </InFigure.Provider>
  );
}

/** Where in the playground a figure's view is at home. */
const HOMES: Record<string, View> = {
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
  const home: View = Object.assign({ show: "" }, ...parts.items.map((id) => HOMES[id]));
  if (parts.has("diagnostic") && parts.has("deployment")) {
    const { deployment } = scene.value.decision;
    home.pretest = typeof deployment === "number" ? String(deployment) : "";
  }
  const opened = { ...active.value.present, view: patched(view.value, home) };
  // A frame made from text has no address to open in a tab, so it grows into the playground itself.
  const opensTab = isFramed() && location.protocol !== "about:";
  const openHere = (event: Event): void => {
    event.preventDefault();
    if (lessonPlace.peek()) openScene(opened);
    else setKeys(home);
  };
  return (
    <a
      class="to-playground"
      href={`#${wholeLink(opened.scene, { ...opened.view, ...look.value })}`}
      {...(opensTab ? { target: "_blank" } : { onClick: openHere })}
    >
      {t("figure.open")}
    </a>
  );
}
