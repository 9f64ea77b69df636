import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { holdBusy } from "../state/engine/query";
import { loadLaterMessages } from "./text/language";
import { t } from "./text/text";

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | null>(null);
  let started = false;
  const Failure = () => <p class="note">{t("load.failed")}</p>;
  return (props) => {
    if (!started) {
      started = true;
      holdBusy(
        Promise.all([load(), loadLaterMessages()])
          .then(
            ([component]) => component,
            () => Failure,
          )
          .then((component) => {
            loaded.value = component;
          }),
      );
    }
    const Component = loaded.value;
    return Component && <Component {...props} />;
  };
}
