import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { addToSlot } from "./feature";
import { t } from "./text/text";

/** A button in the header, named by the message `id`, that opens a dialog. */
export function addDialog(
  id: string,
  Content: ComponentType<{ onClose(): void }>,
  order: number,
  look?: string,
): void {
  const isOpen = signal(false);
  const show = (state: boolean) => (): void => {
    isOpen.value = state;
  };
  const Button = () => (
    <button type="button" class={look} onClick={show(true)}>
      {t(id)}
    </button>
  );
  addToSlot("header", Button, order);
  addToSlot("banner", () => (isOpen.value ? <Content onClose={show(false)} /> : null));
}
