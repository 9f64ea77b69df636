import type { ComponentProps } from "preact";

const PATHS = {
  undo: "M5.5 3 2.5 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H6",
  redo: "m10.5 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H10",
  reset: "M2.5 2.5V6H6M2.8 6a5.5 5.5 0 1 1 0 4",
  theme: "M8 2a6 6 0 1 0 6 6.5A4.7 4.7 0 0 1 8 2z",
  close: "m4 4 8 8m0-8-8 8",
  plus: "M3 8h10M8 3v10",
  minus: "M3 8h10",
  fit: "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10",
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M5 3v10m6-10v10",
  next: "m6 3 5 5-5 5",
  previous: "m10 3-5 5 5 5",
  present: "M1.5 2.5h13v8h-13zM8 10.5v3m-3 0h6",
  menu: "M2.5 4h11m-11 4h11m-11 4h11",
  down: "m4 6 4 4 4-4",
  layers: "m8 2 6 3.5L8 9 2 5.5zM2 10l6 3.5 6-3.5",
  table: "M2.5 3.5h11v9h-11zm0 3h11m-11 3h11m-7-6v9",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

type Props = { icon: IconName; label: string } & Pick<
  ComponentProps<"button">,
  "onClick" | "disabled" | "aria-pressed"
>;

export function IconButton({ icon, label, ...rest }: Props) {
  return (
    <button type="button" class="icon" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
