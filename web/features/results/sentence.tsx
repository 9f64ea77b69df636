// What the numbers mean, in plain words, and anything that went other than as asked.
import { useContext } from "preact/hooks";
import { InFigure } from "../../kit/feature";
import { Notes } from "../../kit/notes";
import { adviceOn, rich, t, type Values } from "../../kit/text/text";
import { settled } from "../../kit/watched";
import { scene } from "../../state/document";
import { partialRound, points, results } from "../../state/engine/answers";
import { busy } from "../../state/engine/query";
import { ownClassName } from "../../state/names";
import { movePlayhead } from "../../state/playhead";

function finding(): [string, Values] | undefined {
  if (!results.value) return undefined;
  const { confusion, point, measures } = results.value.treatment;
  const name = ownClassName("minority");
  const rare = name ? t("sentence.named", { name }) : t("sentence.rare");
  const values = { ...point, accuracy: measures.accuracy, wrong: 1 - point.precision, rare };
  const nothing = scene.value.decision.rule === "cost" ? "sentence.cheapest" : "sentence.nothing";
  if (confusion.tp + confusion.fp === 0) return [nothing, values];
  // Test rows are weighted, and some weigh next to nothing.
  if (confusion.tp === 0 && confusion.fp < 0.01) return ["sentence.hardly", values];
  if (confusion.tn + confusion.fn === 0) return ["sentence.everything", values];
  if (confusion.fp === 0) return ["sentence.clean", values];
  return [point.precision < 0.5 && point.fpr < 0.2 ? "sentence.yet" : "sentence", values];
}

const announcement = settled(() => {
  const found = !busy.value && finding();
  return found ? t(...found) : undefined;
}, 700);

function Announcement() {
  return (
    <p class="hidden-visually" role="status">
      {announcement.value}
    </p>
  );
}

/** While the player rests on a round of an ensemble, every number is that round's. */
function PausedRound() {
  if (partialRound.value === null) return null;
  const values = { round: partialRound.value, rounds: scene.value.model.rounds };
  return (
    <p class="note">
      {rich("results.round", values)}{" "}
      <button type="button" class="link" onClick={() => movePlayhead(null)}>
        {t("results.allRounds", values)}
      </button>
    </p>
  );
}

export function SceneNotes() {
  const errors = [points.error, results.error].filter((error) => error !== undefined);
  // The results have the samplers' notes too, unless they had to do without resampling.
  const notes = [
    ...(results.error ? (points.value?.notes ?? []) : []),
    ...(results.value?.notes ?? []),
  ];
  return (
    <div class="notes" aria-live="polite">
      <PausedRound />
      <Notes notes={[...errors, ...notes]} />
      {errors.length > 0 && results.value && <p class="note">{t("note.fallback")}</p>}
    </div>
  );
}

export function Sentence() {
  const [found, isInFigure] = [finding(), useContext(InFigure)];
  return (
    <>
      <p class="sentence">
        {found && rich(...found)} {found && !isInFigure && adviceOn(found[0])}
      </p>
      <Announcement />
    </>
  );
}
