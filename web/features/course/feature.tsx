import type { Feature } from "../../kit/feature";
import { onDemand } from "../../kit/loading";
import { term } from "./term";

const Glossary = onDemand(async () => (await import("./glossary")).Glossary);

/** A `Term` of the interface, or a lesson's link to one. */
function openTerm(event: MouseEvent): void {
  const word = (event.target as Element).closest<HTMLElement>('[data-term], a[href^="#term="]');
  if (!word) return;
  event.preventDefault();
  term.set(word.dataset.term ?? (word as HTMLAnchorElement).hash.split("=")[1]);
}

export const courseFeature: Feature = {
  pages: { lessons: onDemand(async () => (await import("./page")).LessonsPage) },
  slots: { banner: [() => (term.value ? <Glossary /> : null)] },
  start: () => addEventListener("click", openTerm),
};
