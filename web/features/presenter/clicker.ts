// A clicker has two keys, and they give the whole talk.
import { isFramed, turnHostSlide } from "../../kit/frame";
import { active } from "../../state/document";
import { parts } from "../../state/keys";
import { page } from "../../state/place";
import { playhead } from "../../state/playhead";
import { chapterPlace, step } from "../../state/timeline";

const DIRECTIONS: Record<string, 1 | -1> = {
  PageDown: 1,
  ArrowRight: 1,
  PageUp: -1,
  ArrowLeft: -1,
};

/** The document whose step-through the clicker has begun. */
let played: object | undefined;

/** Whether the step-through had a step left that way. */
function stepPlayer(direction: 1 | -1): boolean {
  const hasPlayer =
    parts.items.length === 0
      ? document.querySelector(".player")
      : parts.has("player") || (!page.value && parts.has("plot"));
  if (!hasPlayer) return false;
  const hasSequel = page.value !== "" || isFramed();
  const isFinished = chapterPlace.value < 0;
  const isAtStart = chapterPlace.value === 0 && (playhead.value?.done ?? 0) <= 1;
  // From the finished scene, the way on is through the stages once, and the way back is through them again.
  const isSpent = isFinished
    ? (played === active.value) === direction > 0
    : direction < 0 && isAtStart;
  if (hasSequel && isSpent) return false;
  played = active.value;
  step(direction, true);
  return true;
}

/** A view marks the button that each direction presses, with `data-first` if that comes before the step-through. */
function pressMarked(selector: string): boolean {
  const marked = document.querySelector<HTMLElement>(`${selector}:not(:disabled)`);
  marked?.click();
  return marked !== null;
}

export function onClicker(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  const target = event.target as Element;
  const isTyping = event.key.startsWith("Arrow") && target.matches("textarea, input:read-write");
  if (!direction || isTyping || target.closest("dialog") || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  const marked = `[data-turns="${direction}"]`;
  const isUsed =
    pressMarked(`${marked}[data-first]`) || stepPlayer(direction) || pressMarked(marked);
  if (!isUsed && isFramed()) turnHostSlide(direction);
}
