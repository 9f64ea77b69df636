import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Feature } from "./feature";
import { t } from "./text/text";

/** A button in the header, named by the message `id`, that opens a dialog. */
export function headerDialog(
  id: string,
  Content: ComponentType<{ onClose(): void }>,
  look?: string,
): Feature {
  const isOpen = signal(false);
  const show = (state: boolean) => (): void => {
    isOpen.value = state;
  };
  const Button = () => (
    <button type="button" class={look} onClick={show(true)}>
      {t(id)}
    </button>
  );
  const Opened = () => (isOpen.value ? <Content onClose={show(false)} /> : null);
  return { slots: { header: [Button], banner: [Opened] } };
}
