import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";

const MARGIN = 8;

interface Props {
  label: ComponentChildren;
  /** For a label that is not text. */
  name?: string;
  class?: string;
  children: ComponentChildren;
}

/** A button that drops down a list of buttons. The list is a modal dialog, since iOS 16 has no popovers. */
export function Menu({ label, name, class: look, children }: Props) {
  const id = useId();
  const list = useRef<HTMLDialogElement>(null);
  const show = (event: MouseEvent): void => {
    const { left, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    const top = Math.min(bottom + MARGIN / 2, innerHeight / 2);
    list.current?.style.setProperty("top", `${top}px`);
    list.current?.style.setProperty("max-height", `${innerHeight - top - MARGIN}px`);
    list.current?.style.setProperty("left", `min(${left}px, 100vw - 20rem - ${MARGIN}px)`);
    list.current?.showModal();
  };
  return (
    <>
      <button
        id={id}
        type="button"
        class={look}
        aria-label={name}
        title={name}
        aria-haspopup="dialog"
        onClick={show}
      >
        {label}
      </button>
      {/* A click on the backdrop counts as one on the dialog. */}
      <dialog
        ref={list}
        class="menu"
        aria-labelledby={id}
        onClickCapture={() => list.current?.close()}
      >
        {children}
      </dialog>
    </>
  );
}
