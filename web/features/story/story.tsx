// A minute's story on the real plot. Its numbers are those of the page beside it.

import { effect, untracked } from "@preact/signals";
import { sum } from "d3-array";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { UserDocument } from "../../../formats/document";
import { readLink } from "../../../formats/link";
import { WELCOME } from "../../../formats/presets";
import { Legend, lineSample } from "../../kit/charts/swatch";
import { isFramed } from "../../kit/frame";
import { Icon, IconButton } from "../../kit/icon";
import { rich, t } from "../../kit/text/text";
import { prefersStillness } from "../../kit/theme";
import { points, results } from "../../state/engine/answers";
import type { UndoHistory } from "../../state/history";
import { present } from "../../state/keys";
import { baselineName, treatmentName } from "../../state/names";
import { enterLesson, takeBack } from "../../state/place";
import { pause, play, seek } from "../../state/timeline";

interface Beat {
  /** Its message is `story.<id>`. */
  id: string;
  /** Laid over the first view's. */
  keys: string;
  /** The part of the page that stays bright. */
  spotlight: "plot" | "roc" | "pr";
}

const BEATS: Beat[] = [
  { id: "rare", keys: "sampler=none&hide=boundary,shading", spotlight: "plot" },
  { id: "missed", keys: "sampler=none", spotlight: "plot" },
  { id: "smote", keys: "sampler=smote&at=1:0", spotlight: "plot" },
  { id: "border", keys: "", spotlight: "plot" },
  { id: "roc", keys: "", spotlight: "roc" },
  { id: "pr", keys: "", spotlight: "pr" },
];

const BEAT_MILLISECONDS = 9000;

function Narration({ id }: Beat) {
  const [shown, judged] = [points.value, results.value];
  if (!shown || !judged || points.stale || results.stale) return null;
  const { measures, point } = judged.treatment;
  const rare = sum(shown.y.subarray(0, shown.inputRows));
  return rich(`story.${id}`, {
    ...measures,
    ...point,
    rare,
    rows: shown.inputRows,
    wrong: 1 - point.precision,
  });
}

/** The table that names the curves is dimmed in the story, and on a phone is out of sight. */
function CurveKey() {
  const names = {
    treatment: treatmentName.value,
    baseline: baselineName.value,
    best: t("legend.best"),
  };
  return (
    <Legend
      entries={Object.entries(names).map(([look, name]) => ({ name, swatch: lineSample(look) }))}
    />
  );
}

export function Story({ stage }: { stage: UndoHistory<UserDocument> }) {
  const [place, setPlace] = useState(0);
  const [runs, setRuns] = useState(!prefersStillness() && !present.value);
  const next = useRef<HTMLButtonElement>(null);
  const beat = BEATS[place];
  const isLast = place + 1 === BEATS.length;

  useLayoutEffect(() => {
    const { scene, view } = readLink(`${WELCOME}&${beat.keys}`);
    pause();
    stage.restart({ scene, view });
    const target = document.querySelector(
      beat.spotlight === "plot" ? ".header" : ".results .curves",
    );
    if (!isFramed()) target?.scrollIntoView({ block: "nearest" });
    // The player needs the beat's own stages.
    return effect(() => {
      if (view.at && points.value && !points.stale)
        untracked(() => (prefersStillness() ? seek(1.999) : play()));
    });
  }, [beat, stage]);
  useEffect(() => {
    if (!runs || isLast) return;
    const timer = setTimeout(() => setPlace(place + 1), BEAT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [place, runs, isLast]);
  useEffect(() => {
    next.current?.focus({ preventScroll: true });
    // What is changed in the story would be lost with it, so the page takes no input.
    const parts = document.querySelectorAll(".playground > :not(.headline)");
    for (const part of parts) part.toggleAttribute("inert", true);
    return () => {
      for (const part of parts) part.toggleAttribute("inert", false);
    };
  }, []);

  const turn = (by: number) => (): void => {
    setRuns(false);
    setPlace(place + by);
  };
  return (
    <section class="story" aria-label={t("story")} data-spotlight={beat.spotlight}>
      <div class="narration">
        <p role="status">
          <Narration {...beat} />
        </p>
        {beat.spotlight !== "plot" && <CurveKey />}
      </div>
      <div class="buttons">
        <small>{t("player.item", { item: place + 1, items: BEATS.length })}</small>
        <button
          type="button"
          class="icon"
          data-turns="-1"
          data-first
          aria-label={t("lesson.back")}
          disabled={place === 0}
          onClick={turn(-1)}
        >
          <Icon name="previous" />
        </button>
        {!isLast && (
          <IconButton
            icon={runs ? "pause" : "play"}
            label={t(runs ? "player.pause" : "story.resume")}
            onClick={() => setRuns(!runs)}
          />
        )}
        <button
          ref={next}
          type="button"
          class="primary"
          data-turns="1"
          data-first
          onClick={isLast ? takeBack : turn(1)}
        >
          {t(isLast ? "story.done" : "lesson.next")}
        </button>
        <button
          type="button"
          class="link"
          onClick={isLast ? () => enterLesson("accuracy") : takeBack}
        >
          {t(isLast ? "story.lessons" : "story.skip")}
        </button>
      </div>
      {runs && !isLast && (
        <i
          key={place}
          class="story-clock"
          style={{ animationDuration: `${BEAT_MILLISECONDS}ms` }}
        />
      )}
    </section>
  );
}
