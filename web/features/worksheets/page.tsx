import "./worksheets.css";
import { Tabs } from "../../kit/tabs";
import { t } from "../../kit/text/text";
import { BayesWorksheet } from "./bayes";
import { Diagnostic, Pretest } from "./diagnostic";
import { sheet } from "./keys";

export const views = { bayes: BayesWorksheet, diagnostic: Diagnostic };

export function WorksheetsPage() {
  const id = (sheet.value || "bayes") as keyof typeof views;
  const View = views[id];
  return (
    <section class="worksheets" aria-label={t(`view.${id}`)}>
      <Tabs choice={sheet} ids={Object.keys(views)} />
      <p class="muted">{t(`${id}.about`)}</p>
      {id === "diagnostic" && <Pretest />}
      <View />
    </section>
  );
}
