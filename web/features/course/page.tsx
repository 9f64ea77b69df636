import "./course.css";
import { t } from "../../kit/text/text";
import { lent } from "../../state/document";
import { lessonPlace, returnToLesson } from "../../state/place";
import { bookmarkOf, forgetProgress, hasProgress, solved } from "./progress";
import { LessonStep } from "./step";
import { term } from "./term";
import { lessons } from "./translated";

function Contents({ unknown }: { unknown?: string }) {
  const open = (event: Event, id: string): void => {
    event.preventDefault();
    returnToLesson(id, bookmarkOf(id).step);
  };
  return (
    <section class="contents" aria-labelledby="course">
      <h2 id="course">{t("course")}</h2>
      <p>
        {t("course.about")}{" "}
        <button type="button" class="link" onClick={() => term.set("all")}>
          {t("glossary")}
        </button>
      </p>
      {unknown && <p class="note">{t("course.unknown", { id: unknown })}</p>}
      <ol>
        {lessons.value.map(({ id, title, summary, steps }, place) => (
          <li key={id}>
            <a
              data-turns={place === 0 ? 1 : undefined}
              href={`#lesson=${id}`}
              onClick={(event) => open(event, id)}
            >
              <b>{title}</b>
              <span class="muted">{summary}</span>
              {solved.value.includes(id) ? (
                <span class="solved">✓ {t("course.solved")}</span>
              ) : (
                bookmarkOf(id).step && (
                  <span>
                    {t("course.resume", { step: bookmarkOf(id).step, steps: steps.length })}
                  </span>
                )
              )}
            </a>
          </li>
        ))}
      </ol>
      {hasProgress.value && (
        <p>
          <button type="button" class="link" onClick={forgetProgress}>
            {t("course.forget")}
          </button>
        </p>
      )}
      <small>{lessons.value[0].isTranslated && t("course.translated")}</small>
    </section>
  );
}

export function LessonsPage() {
  const { id: wanted, step = 1 } = lessonPlace.value ?? {};
  const number = lessons.value.findIndex(({ id }) => id === wanted);
  if (number < 0) return <Contents unknown={wanted} />;
  const place = Math.min(step, lessons.value[number].steps.length) - 1;
  // Each step has its own document, and a link brings a new one.
  return <LessonStep key={lent.value} number={number} place={place} />;
}
