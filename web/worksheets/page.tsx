import "./worksheets.css";
import { Control } from "../controls/control";
import { t } from "../text/text";
import { Tabs } from "../ui/tabs";
import { BayesWorksheet } from "./bayes";
import { Diagnostic } from "./diagnostic";
import { sheet } from "./keys";

export const views = { bayes: BayesWorksheet, diagnostic: Diagnostic };

export function WorksheetsPage() {
  const id = (sheet.value || "bayes") as keyof typeof views;
  const View = views[id];
  return (
    <section class="worksheets" aria-label={t(`view.${id}`)}>
      <Tabs choice={sheet} ids={Object.keys(views)} />
      <p class="muted">{t(`${id}.about`)}</p>
      {id === "diagnostic" && <Control id="deployment" />}
      <View />
    </section>
  );
}
