// The closer looks that open beside the results.
import "./judging.css";
import type { ComponentType } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Part } from "../../kit/feature";
import { IconButton } from "../../kit/icon";
import { t } from "../../kit/text/text";
import { Calibration } from "./calibration";
import { Crowd } from "./crowd";
import { GuideChoices } from "./guides";
import { Measures } from "./measures";
import { Cost, Landmarks, Tradeoff } from "./tradeoff";

export { Guides } from "./guides";

export const views = {
  measures: Measures,
  tradeoff: Tradeoff,
  cost: Cost,
  landmarks: Landmarks,
  crowd: Crowd,
  calibration: Calibration,
  guides: GuideChoices,
};

const CONTENTS: Record<string, [controls: string[], ...views: ComponentType[]]> = {
  measures: [["beta"], Measures],
  costs: [["missCost", "falseAlarmCost"], Tradeoff, Cost, Landmarks],
  prevalence: [["deployment"], Crowd, GuideChoices],
  calibration: [[], Calibration],
};

export function Panel({ id, onClose }: { id: string; onClose(): void }) {
  const panel = useRef<HTMLElement>(null);
  // On a phone it opens under the results, out of sight.
  useEffect(() => {
    if (id && document.hasFocus()) panel.current?.scrollIntoView({ block: "nearest" });
  }, [id]);
  const [controls, ...parts] = CONTENTS[id];
  return (
    <section ref={panel} class="panel" aria-labelledby="panel">
      <div class="dialog-head">
        <h2 id="panel">{t(`panel.${id}`)}</h2>
        <IconButton icon="close" label={t("panel.close")} onClick={onClose} />
      </div>
      <p class="muted">{t(`panel.${id}.about`)}</p>
      <div class="figure-controls">
        {controls.map((key) => (
          <Part key={key} id={key} />
        ))}
      </div>
      {parts.map((View) => (
        <View key={View} />
      ))}
    </section>
  );
}
