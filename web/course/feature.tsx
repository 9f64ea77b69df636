import { isFramed } from "../shell/frame";
import { goTo, page } from "../shell/page";
import { addPage, addToSlot } from "../shell/registry";
import { t } from "../text/text";
import { onDemand } from "../ui/on-demand";
import { term } from "../ui/term";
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
