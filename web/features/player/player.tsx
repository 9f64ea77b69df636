// Plays, steps and scrubs through the samplers' stages and the model's training.
import "./player.css";
import { computed } from "@preact/signals";
import { useContext, useEffect, useState } from "preact/hooks";
import { InFigure, Slot } from "../../kit/feature";
import { Icon, IconButton } from "../../kit/icon";
import { wordingOf } from "../../kit/plot/reasons";
import { hasText, rich, t } from "../../kit/text/text";
import { points } from "../../state/engine/answers";
import { modelSettings } from "../../state/owners";
import { playhead } from "../../state/playhead";
import { hasOwnScores } from "../../state/table";
import {
  type Chapter,
  chapterPlace,
  chapters,
  isPlaying,
  openChapter,
  pause,
  play,
  seek,
  step,
  time,
} from "../../state/timeline";

const nameOf = ({ stage }: Chapter): string => t(`stage.${stage?.id ?? "train"}`);

/** Counted from 1. */
const item = computed(() => {
  const items = chapters.value[chapterPlace.value]?.items ?? 1;
  return Math.max(1, Math.min(items, Math.ceil(playhead.value?.done ?? 0)));
});

function Caption() {
  const chapter = chapters.value[chapterPlace.value];
  const shown = points.value;
  if (!chapter) return <p class="muted">{t("player.finished.about")}</p>;
  const { stage } = chapter;
  if (!stage || !shown) return <p>{t(`model.${modelSettings.value.model}.about`)}</p>;
  const about = t(`stage.${stage.id}.about`, stage.values);
  if (stage.order.length === 0) return <p>{`${about} ${t("player.nobody")}`}</p>;
  const reason = { stage, place: item.value - 1 };
  const formula = wordingOf(shown, reason, "formula");
  const hasFormula = hasText(formula[0]);
  return (
    <>
      <p>{about}</p>
      <p class={hasFormula ? "formula" : undefined}>
        <span class="muted">{t("player.item", { item: item.value, items: chapter.items })}</span>{" "}
        {rich(...(hasFormula ? formula : wordingOf(shown, reason, "row")))}
      </p>
    </>
  );
}

const ARROWS: Record<string, 1 | -1> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

function Scrubber() {
  const chapter = chapters.value[chapterPlace.value];
  const position = chapter && t("player.item", { item: item.value, items: chapter.items });
  return (
    <input
      type="range"
      max={chapters.value.length}
      step="0.01"
      value={time.value}
      style={{ "--filled": time.value / chapters.value.length }}
      aria-label={t("player.position")}
      aria-valuetext={chapter ? `${nameOf(chapter)} ${position}` : t("player.finished")}
      onKeyDown={(event) => {
        const direction = ARROWS[event.key];
        if (!direction) return;
        event.preventDefault();
        if (direction < 0 || chapter) step(direction);
      }}
      onInput={(event) => {
        pause();
        seek(event.currentTarget.valueAsNumber);
      }}
    />
  );
}

const names = computed(() => chapters.value.map(nameOf).join("\n"));

function Chapters() {
  return (
    <div class="chips">
      {[...names.value.split("\n"), t("player.finished")].map((name, place, all) => (
        <button
          key={place}
          type="button"
          aria-current={
            (chapterPlace.value + all.length) % all.length === place ? "step" : undefined
          }
          onClick={() => openChapter(place)}
        >
          {place + 1 < all.length ? `${place + 1} ${name}` : name}
        </button>
      ))}
    </div>
  );
}

export function Player() {
  const [isWanted, setWanted] = useState(useContext(InFigure));
  const isUnderWay = chapterPlace.value >= 0;
  useEffect(() => pause, []);
  if (hasOwnScores.value) return null;
  // In the playground it is one button, until it is used.
  const isOpen = isWanted || isUnderWay;
  const stayOpen = (): void => setWanted(true);
  return (
    <section
      class="player"
      aria-label={t("view.player")}
      onClickCapture={stayOpen}
      onFocusIn={() => isUnderWay && stayOpen()}
    >
      <div class="transport">
        <button type="button" class="play" onClick={isPlaying.value ? pause : play}>
          <Icon name={isPlaying.value ? "pause" : "play"} />
          {t(isPlaying.value ? "player.pause" : "player.play")}
        </button>
        {isOpen ? (
          <>
            <IconButton icon="previous" label={t("player.back")} onClick={() => step(-1)} />
            <IconButton icon="next" label={t("player.forward")} onClick={() => step(1)} />
            <Scrubber />
          </>
        ) : (
          <small>{t("player.invitation")}</small>
        )}
      </div>
      {isOpen && (
        <>
          <Chapters />
          <div class="caption" aria-live={isPlaying.value ? "off" : "polite"}>
            <Caption />
          </div>
          <Slot name="player" />
        </>
      )}
    </section>
  );
}
