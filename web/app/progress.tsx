import { t } from "../kit/text/text";
import { settled } from "../kit/watched";
import { busy, stage, stop } from "../state/engine/query";

const isSlow = settled(() => busy.value, 400);

/** What a slow scene is at, and a way out of it. */
export function Progress() {
  if (!isSlow.value || !busy.value) return null;
  const { name, done, total } = stage.value;
  return (
    <div class="progress" role="status">
      {t(`progress.${name || "starting"}`)}
      <progress aria-hidden="true" max={total} {...(total > 1 && { value: done })} />
      <button type="button" class="link" onClick={stop}>
        {t("stop")}
      </button>
    </div>
  );
}
