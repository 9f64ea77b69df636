import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { IconName } from "./icon";
import { Icon } from "./icon";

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
  const [isOpen, setOpen] = useState(false);
  // A tick box leaves the list open. A click on the backdrop counts as one on the dialog.
  const closeAfter = ({ target }: MouseEvent): void => {
    if (target === list.current || (target as Element).closest("button")) list.current?.close();
  };
  useLayoutEffect(() => {
    if (isOpen) list.current?.showModal();
  }, [isOpen]);
  const show = (event: MouseEvent): void => {
    const { left, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    const top = Math.min(bottom + MARGIN / 2, innerHeight / 2);
    list.current?.style.setProperty("top", `${top}px`);
    list.current?.style.setProperty("max-height", `${innerHeight - top - MARGIN}px`);
    list.current?.style.setProperty("left", `min(${left}px, 100vw - 20rem - ${MARGIN}px)`);
    setOpen(true);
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
      <dialog
        ref={list}
        class="menu"
        aria-labelledby={id}
        onClickCapture={closeAfter}
        onClose={() => setOpen(false)}
      >
        {isOpen && children}
      </dialog>
    </>
  );
}

export function MenuItem(props: { icon: IconName; onClick(): void; children: ComponentChildren }) {
  return (
    <button type="button" class="item" onClick={props.onClick}>
      <Icon name={props.icon} /> {props.children}
    </button>
  );
}
