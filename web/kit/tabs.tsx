import type { ViewKey } from "../state/keys";
import { t } from "./text/text";

/** Chooses among views by a link key. The first is the default. */
export function Tabs({ choice, ids }: { choice: ViewKey; ids: string[] }) {
  return (
    <div class="chips tabs">
      {ids.map((id, place) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === (choice.value || ids[0])}
          onClick={() => choice.set(place > 0 ? id : "")}
        >
          {t(`view.${id}`)}
        </button>
      ))}
    </div>
  );
}
