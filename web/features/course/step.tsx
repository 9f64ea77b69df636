// One step of a lesson, beside its live figure.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { linkOf, PLACEHOLDER } from "../../../formats/lessons/lesson";
import { readingOf, splitVariant } from "../../../formats/lessons/readings";
import { readLink } from "../../../formats/link";
import { patched } from "../../../formats/view";
import { Slot } from "../../kit/feature";
import { isFramed } from "../../kit/frame";
import { useNarrow } from "../../kit/size";
import { formatNumber } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { present, title } from "../../state/keys";
import { beginStep, standsAlone, varyStep } from "../../state/opening";
import { goTo, lessonPlace, returnToLesson } from "../../state/place";
import { pause } from "../../state/timeline";
import { Challenge } from "./challenge";
import { bookmarkOf, mark } from "./progress";
import { lessons } from "./translated";
import { useReadings } from "./use-readings";

/** A step that the reader has turned to takes the focus. One that a link opens does not. */
let wasTurnedTo = false;

function turnTo(lesson: string, place: number): void {
  wasTurnedTo = true;
  returnToLesson(lesson, place + 1, patched({}, { title: title.value }));
}

/** The project's own Markdown, built with the page. No user's text comes here. */
function Prose({ html, class: look = "prose" }: { html: string; class?: string }) {
  return <div class={look} dangerouslySetInnerHTML={{ __html: html }} />;
}

export function LessonStep({ number, place }: { number: number; place: number }) {
  const lesson = lessons.value[number];
  const step = lesson.steps[place];
  const variants = step.figure?.with;
  // An audience is asked afresh, whatever the speaker answered in rehearsal.
  const [guess, setGuess] = useState(
    present.value ? undefined : bookmarkOf(lesson.id).answers?.[place],
  );
  const answer = useRef<HTMLDivElement>(null);
  const isNarrow = useNarrow();
  const heading = useRef<HTMLHeadingElement>(null);

  const show = (keys?: string): void => {
    pause();
    varyStep(linkOf(lesson, step, keys));
  };
  useLayoutEffect(() => {
    beginStep(linkOf(lesson, step), guess === undefined ? undefined : variants?.then);
    mark(lesson.id, { step: place + 1 });
  }, []);
  useEffect(() => {
    if (wasTurnedTo) heading.current?.focus({ preventScroll: isFramed() });
    wasTurnedTo = false;
  }, []);

  const names = [...[step.text, ...step.options, step.after].join().matchAll(PLACEHOLDER)].map(
    ([, name]) => name,
  );
  const values = useReadings(
    new Map(
      names.map((name) => {
        const [keys, inner] = splitVariant(name, variants);
        return [name, readingOf(inner, readLink(linkOf(lesson, step, keys)))];
      }),
    ),
  );
  const filled = (html: string): string =>
    html.replace(PLACEHOLDER, (_, name, style) =>
      values ? formatNumber(values.get(name) ?? Number.NaN, style) : "…",
    );

  const isAsking = step.options.length > 0 && guess === undefined;
  const predict = (option?: number): void => {
    setGuess(option);
    mark(lesson.id, { answers: { [place]: option } });
    // On a phone, the answer goes to the top, so that its figure is in sight under it.
    if (isNarrow && option !== undefined && !isFramed())
      requestAnimationFrame(() => answer.current?.scrollIntoView());
    if (variants?.then) show(option === undefined ? undefined : variants.then);
  };
  const isLast = place + 1 === lesson.steps.length;
  const preceding = standsAlone.value ? undefined : lessons.value[number - 1];
  const following = standsAlone.value ? undefined : lessons.value[number + 1];
  const Title = standsAlone.value ? "h1" : "h2";
  const StepTitle = standsAlone.value ? "h2" : "h3";

  return (
    <article class="lesson" aria-busy={!values}>
      <div class="lesson-text">
        <Title>
          <small>{t("lesson.number", { number: number + 1 })}</small> {lesson.title}
        </Title>
        <nav class="chips" aria-label={t("lesson.steps")}>
          {lesson.steps.map(({ title }, each) => (
            <button
              key={title}
              type="button"
              title={title}
              aria-current={each === place ? "step" : undefined}
              onClick={() => turnTo(lesson.id, each)}
            >
              {each + 1}
            </button>
          ))}
        </nav>
        <StepTitle ref={heading} class="step-title" tabindex={-1}>
          {step.title}
        </StepTitle>
        <Prose html={filled(step.text)} />
        {step.options.length > 0 && (
          <fieldset class="options" aria-label={t("lesson.predict")}>
            {step.options.map((option, each) => (
              <button
                key={option}
                type="button"
                class={!isAsking && each === step.answer ? "right" : undefined}
                aria-pressed={each === guess}
                onClick={() => isAsking && predict(each)}
              >
                <Prose class="option" html={filled(option)} />
              </button>
            ))}
          </fieldset>
        )}
        <div ref={answer} role="status">
          {guess !== undefined && (
            <>
              {guess >= 0 && <b>{t(guess === step.answer ? "lesson.right" : "lesson.wrong")}</b>}
              <Prose html={filled(step.after)} />
            </>
          )}
        </div>
        {step.figure?.goal && lessonPlace.value?.base && (
          <Challenge
            id={lesson.id}
            goal={step.figure.goal}
            onHint={() => show(step.figure?.solution)}
          />
        )}
      </div>
      <div class="lesson-figure">
        <Slot name="figure" />
      </div>
      <div class="lesson-foot">
        <div class="buttons">
          <button
            type="button"
            data-turns="-1"
            disabled={place === 0 && !preceding}
            onClick={() =>
              place === 0 && preceding
                ? turnTo(preceding.id, preceding.steps.length - 1)
                : turnTo(lesson.id, place - 1)
            }
          >
            {t("lesson.back")}
          </button>
          {isLast ? (
            !standsAlone.value && (
              <button
                type="button"
                class="primary"
                data-turns="1"
                onClick={() => (following ? turnTo(following.id, 0) : goTo("lessons"))}
              >
                {t(following ? "lesson.following" : "lesson.contents")}
              </button>
            )
          ) : (
            <button
              type="button"
              class={isAsking ? undefined : "primary"}
              data-turns="1"
              data-first={isAsking || undefined}
              onClick={() => (isAsking ? predict(-1) : turnTo(lesson.id, place + 1))}
            >
              {t(isAsking ? "lesson.reveal" : "lesson.next")}
            </button>
          )}
          {guess !== undefined && (
            <button type="button" class="link" onClick={() => predict()}>
              {t("lesson.again")}
            </button>
          )}
        </div>
        {isLast && <Prose class="sources" html={lesson.sources} />}
        {lesson.isTranslated && <small>{t("course.translated")}</small>}
      </div>
    </article>
  );
}
