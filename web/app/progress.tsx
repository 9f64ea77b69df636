// What slow work is at, and a way out of it.

import { batch, computed, signal } from "@preact/signals";
import type { Scene } from "../../formats/scene";
import { t } from "../kit/text/text";
import { settled } from "../kit/watched";
import { scene } from "../state/document";
import { errands } from "../state/engine/errands";
import { attempts, busy, stage, stopQueries } from "../state/engine/query";

const isWorking = computed(() => busy.value || errands.value.length > 0);
const isSlow = settled(() => isWorking.value, 400);

/** The scene whose work the user has stopped. */
const stopped = signal<Scene | undefined>(undefined);

function stopWork(): void {
  batch(() => {
    if (busy.peek()) stopQueries();
    for (const errand of errands.peek()) errand.stop();
    stopped.value = scene.peek();
  });
}

function restart(): void {
  stopped.value = undefined;
  attempts.value++;
}

export function Progress() {
  if (!isSlow.value || !isWorking.value) {
    if (stopped.value !== scene.value) return null;
    return (
      <div class="progress">
        {t("progress.stopped")}
        <button type="button" class="link" onClick={restart}>
          {t("progress.restart")}
        </button>
      </div>
    );
  }
  const { name, done, total } = busy.value ? stage.value : { name: "working", ...errands.value[0] };
  return (
    <div class="progress" role="status">
      {t(`progress.${name || "starting"}`)}
      <progress aria-hidden="true" max={total} {...(total > 1 && { value: done })} />
      <button type="button" class="link" onClick={stopWork}>
        {t("stop")}
      </button>
    </div>
  );
}
