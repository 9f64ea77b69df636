import { extent, group, sum } from "d3-array";
import { useContext } from "preact/hooks";
import type { Note } from "../../wasm/index";
import { InFigure } from "./feature";
import { formatNumber } from "./text/format";
import { adviceOn, noteText, t } from "./text/text";

/** Folds that say the same thing with other numbers make one note, with the numbers' ranges. */
function merged(notes: Note[]): Note {
  const [first] = notes;
  const ranges = Object.keys(first).flatMap((name) => {
    const [low, high] = extent(notes, (note) => Number(note[name]));
    return low === high
      ? []
      : [[name, [low, high].map((end) => formatNumber(Number(end))).join("–")]];
  });
  const folds = Math.min(
    sum(notes, (note) => Number(note.folds)),
    Number(first.of),
  );
  return { ...first, ...Object.fromEntries(ranges), folds };
}

/** With the step that it comes from, and the folds. */
function placedText(note: Note, advises: boolean): string {
  const text = `${noteText(note)} ${advises ? adviceOn(`note.${note.code}`) : ""}`.trim();
  const step = t(note.step === "resample" ? `sampler.${note.method}` : `note.step.${note.step}`);
  if (note.of) return t(note.tuning ? "note.inTuning" : "note.inFolds", { ...note, step, text });
  return note.step === "resample" ? t("note.inStep", { step, text }) : text;
}

export function noteTexts(notes: (Note | undefined)[], advises = false): string[] {
  const given = notes.filter((note) => note !== undefined);
  const kinds = group(given, (note, place) =>
    note.of ? [note.code, note.step, note.place, note.name, note.tuning].join() : place,
  );
  return [...new Set([...kinds.values()].map(merged).map((note) => placedText(note, advises)))];
}

export function Notes({ notes }: { notes: (Note | undefined)[] }) {
  return noteTexts(notes, !useContext(InFigure)).map((text) => (
    <p key={text} class="note">
      {text}
    </p>
  ));
}
