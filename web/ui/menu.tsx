import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";

const MARGIN = 8;

/** A button that drops down a list of buttons. */
export function Menu({ label, children }: { label: string; children: ComponentChildren }) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const place = (event: MouseEvent): void => {
    const { left, bottom } = (event.currentTarget as Element).getBoundingClientRect();
    list.current?.style.setProperty("top", `${bottom + MARGIN / 2}px`);
    list.current?.style.setProperty("left", `min(${left}px, 100vw - 20rem - ${MARGIN}px)`);
  };
  return (
    <>
      <button type="button" popovertarget={id} onClick={place}>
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
