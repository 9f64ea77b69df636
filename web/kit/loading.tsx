// The parts of the page that are fetched on demand.
import { computed, signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { loadLaterMessages } from "./text/language";

const pending = signal(0);
export const isLoading = computed(() => pending.value > 0);

/** As when the connection has gone, or the site was replaced while this page was open. */
export const hasFailedToLoad = signal(false);

/** Stays `isLoading` until the part has come, and its views have asked their queries. Undefined if it fails. */
export function whileLoading<T>(part: Promise<T>): Promise<T | undefined> {
  pending.value = pending.peek() + 1;
  return part
    .catch(() => {
      hasFailedToLoad.value = true;
      return undefined;
    })
    .finally(() => setTimeout(() => pending.value--));
}

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  let started = false;
  return (props) => {
    if (!started) {
      started = true;
      void whileLoading(Promise.all([load(), loadLaterMessages()])).then((parts) => {
        loaded.value = parts?.[0];
      });
    }
    const Component = loaded.value;
    return Component && <Component {...props} />;
  };
}

/** Each of these views, from one module. */
export const viewsOnDemand = <Id extends string>(
  ids: Id[],
  load: () => Promise<{ views: Record<NoInfer<Id>, ComponentType> }>,
): Record<string, ComponentType> =>
  Object.fromEntries(ids.map((id) => [id, onDemand(async () => (await load()).views[id])]));
