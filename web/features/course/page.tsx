import "./course.css";
import { useEffect } from "preact/hooks";
import { term } from "../../kit/term";
import { t } from "../../kit/text/text";
import { goTo, lesson, lessonStep } from "../../state/place";
import { progress, remember } from "./progress";
import { LessonStep } from "./step";
import { lessons } from "./translated";

function Contents() {
  const open = (event: Event, id: string): void => {
    event.preventDefault();
    goTo("lessons", { lesson: id });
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
      {lesson.value && <p class="note">{t("course.unknown", { id: lesson.value })}</p>}
      <ol>
        {lessons.value.map(({ id, title, summary }) => (
          <li key={id}>
            <a href={`#lesson=${id}`} onClick={(event) => open(event, id)}>
              <b>{title}</b>
              <span class="muted">{summary}</span>
              {progress.value.includes(id) && <span class="solved">✓ {t("course.solved")}</span>}
            </a>
          </li>
        ))}
      </ol>
      <small>{lessons.value[0].isTranslated && t("course.translated")}</small>
    </section>
  );
}

export function LessonsPage() {
  useEffect(() => remember("seen"), []);
  const number = lessons.value.findIndex(({ id }) => id === lesson.value);
  if (number < 0) return <Contents />;
  const place = Math.min(Number(lessonStep.value || 1), lessons.value[number].steps.length) - 1;
  return <LessonStep key={`${number} ${place}`} number={number} place={place} />;
}
