import { addPage, addToSlot } from "../../kit/feature";
import { isFramed } from "../../kit/frame";
import { onDemand } from "../../kit/loading";
import { term } from "../../kit/term";
import { t } from "../../kit/text/text";
import { goTo, page } from "../../state/place";
import { progress } from "./progress";

const Glossary = onDemand(async () => (await import("./glossary")).Glossary);

addPage(
  "lessons",
  onDemand(async () => (await import("./page")).LessonsPage),
  3,
);
addToSlot("banner", () => (term.value ? <Glossary /> : null));
addToSlot("nav", () =>
  progress.value.length > 0 || isFramed || page.value ? null : (
    <button type="button" class="welcome" onClick={() => goTo("lessons", { lesson: "accuracy" })}>
      {t("welcome")}
    </button>
  ),
);
