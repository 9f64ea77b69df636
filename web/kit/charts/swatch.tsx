import type { ComponentChildren } from "preact";

/** A sample of a `.line`, for a legend. */
export function LineSwatch({ kind }: { kind: string }) {
  return (
    <svg class="swatch" viewBox="0 0 18 14" aria-hidden="true">
      <path class={`line ${kind}`} d="M0 7h18" />
    </svg>
  );
}

export function Legend({ entries }: { entries: { name: string; look: string }[] }) {
  return (
    <div class="legend">
      {entries.map(({ name, look }) => (
        <span key={look}>
          <LineSwatch kind={look} /> {name}
        </span>
      ))}
    </div>
  );
}

/** An entry of a legend that turns its layer on and off. */
export function LegendToggle(props: {
  isOn: boolean;
  onToggle(): void;
  children: ComponentChildren;
}) {
  return (
    <button type="button" aria-pressed={props.isOn} onClick={props.onToggle}>
      {props.children}
    </button>
  );
}
