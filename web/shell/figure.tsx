// A scene cut down to chosen views and controls, for embeds and lessons.
import "./figure.css";
import { Control, isControl } from "../controls/control";
import { listKey } from "../scene/view-keys";
import { views } from "./registry";

/** Views by id and controls by link key. */
export const parts = listKey("show", (id) => views.has(id) || isControl(id));

export function Figure({ parts: ids }: { parts: string[] }) {
  const controls = ids.filter((id) => !views.has(id));
  return (
    <div class="figure">
      <div class="figure-views">
        {ids.map((id) => {
          const View = views.get(id);
          return (
            View && (
              <div key={id} data-view={id}>
                <View />
              </div>
            )
          );
        })}
      </div>
      {controls.length > 0 && (
        <div class="figure-controls">
          {controls.map((id) => (
            <Control key={id} id={id} />
          ))}
        </div>
      )}
    </div>
  );
}
