import "./compare.css";
import { Tabs } from "../../kit/tabs";
import { t } from "../../kit/text/text";
import { Steps } from "../controls/steps";
import { tab } from "./keys";
import { Leakage } from "./leakage";
import { Pinned } from "./pinned";
import { Tournament } from "./tournament";

export const views = { pinned: Pinned, tournament: Tournament, leakage: Leakage };

export function ComparePage() {
  const id = (tab.value || "pinned") as keyof typeof views;
  const View = views[id];
  return (
    <div class="compare">
      <Steps />
      <section aria-label={t(`view.${id}`)}>
        <Tabs choice={tab} ids={Object.keys(views)} />
        <p class="muted">{t(`${id}.about`)}</p>
        <View />
      </section>
    </div>
  );
}
