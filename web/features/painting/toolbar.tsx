import { useLayoutEffect } from "preact/hooks";
import { t } from "../../kit/text/text";
import { change, scene, setKeys } from "../../state/document";
import type { ViewKey } from "../../state/keys";
import { plotted } from "../../state/plot/layers";
import { tool } from "../../state/plot/tool";
import { MOST_EDITS } from "./edits";
import { tools } from "./tools";

export function Toolbar({ paint }: { paint: ViewKey }) {
  const id = paint.value;
  const isOnTraining = !plotted.value;
  useLayoutEffect(() => {
    tool.value = isOnTraining ? tools[id] : undefined;
    return () => {
      tool.value = undefined;
    };
  }, [id, isOnTraining]);

  const { data, edits } = scene.value;
  const pick = (next: string): void => setKeys({ plot: "", at: "", paint: next });
  const clear = (): void => {
    change({ data: null, edits: [] });
    pick("majority");
  };
  return (
    <div class="paint-tools">
      <fieldset class="chips" aria-label={t("paint.tools")}>
        {Object.keys(tools).map((each) => (
          <button key={each} type="button" aria-pressed={each === id} onClick={() => pick(each)}>
            {t(`paint.${each}`)}
          </button>
        ))}
      </fieldset>
      <div class="actions">
        {data && edits.length > 0 && (
          <button type="button" class="link" onClick={() => change({ edits: [] })}>
            {t("paint.restore")}
          </button>
        )}
        <button type="button" class="link" onClick={clear}>
          {t("paint.clear")}
        </button>
        <button type="button" class="link" onClick={() => paint.set("")}>
          {t("paint.done")}
        </button>
      </div>
      <small>
        {edits.length < MOST_EDITS ? t(`paint.${id}.hint`) : t("paint.full", { limit: MOST_EDITS })}
      </small>
    </div>
  );
}
