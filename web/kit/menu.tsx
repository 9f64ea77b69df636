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

/** A button that drops down a list of buttons. */
export function Menu({ label, name, class: look, children }: Props) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const place = (event: MouseEvent): void => {
    const { left, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    const top = Math.min(bottom + MARGIN / 2, innerHeight / 2);
    list.current?.style.setProperty("top", `${top}px`);
    list.current?.style.setProperty("max-height", `${innerHeight - top - MARGIN}px`);
    list.current?.style.setProperty("left", `min(${left}px, 100vw - 20rem - ${MARGIN}px)`);
  };
  return (
    <>
      <button
        type="button"
        class={look}
        aria-label={name}
        title={name}
        popovertarget={id}
        onClick={place}
      >
        {label}
      </button>
      <div
        id={id}
        ref={list}
        class="menu"
        popover="auto"
        onClickCapture={() => list.current?.hidePopover()}
      >
        {children}
      </div>
    </>
  );
}
