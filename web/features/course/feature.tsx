import type { Feature } from "../../kit/feature";
import { isFramed } from "../../kit/frame";
import { onDemand } from "../../kit/loading";
import { t } from "../../kit/text/text";
import { enterLesson, page } from "../../state/place";
import { milestones } from "./progress";
import { term } from "./term";

const Glossary = onDemand(async () => (await import("./glossary")).Glossary);

/** A `Term` of the interface, or a lesson's link to one. */
function openTerm(event: MouseEvent): void {
  const word = (event.target as Element).closest<HTMLElement>('[data-term], a[href^="#term="]');
  if (!word) return;
  event.preventDefault();
  term.set(word.dataset.term ?? (word as HTMLAnchorElement).hash.split("=")[1]);
}

function Welcome() {
  if (milestones.value.length > 0 || isFramed() || page.value) return null;
  return (
    <button type="button" class="welcome" onClick={() => enterLesson("accuracy")}>
      {t("welcome")}
    </button>
  );
}

export const courseFeature: Feature = {
  pages: { lessons: onDemand(async () => (await import("./page")).LessonsPage) },
  slots: { banner: [() => (term.value ? <Glossary /> : null)], nav: [Welcome] },
  start: () => addEventListener("click", openTerm),
};
