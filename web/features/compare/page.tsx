import "./compare.css";
import { Slot } from "../../kit/feature";
import { Tabs } from "../../kit/tabs";
import { t } from "../../kit/text/text";
import { hasOwnScores } from "../../state/table";
import { tab } from "./keys";
import { Leakage } from "./leakage";
import { Pinned } from "./pinned";
import { TournamentView } from "./tournament";

export const views = { pinned: Pinned, tournament: TournamentView, leakage: Leakage };

export function ComparePage() {
  const id = (tab.value || "pinned") as keyof typeof views;
  const View = views[id];
  return (
    <div class="compare">
      <Slot name="steps" />
      <section aria-label={t(`view.${id}`)}>
        <Tabs choice={tab} ids={Object.keys(views)} />
        {!hasOwnScores.value && <p class="muted">{t(`${id}.about`)}</p>}
        <View />
      </section>
    </div>
  );
}
