import { signal } from "@preact/signals";

export const isDark = signal(false);

export const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

const COLORS = [
  "paper",
  "ink",
  "majority",
  "minority",
  "danger",
  "treatment",
  "baseline",
  "best",
] as const;

export type Color = (typeof COLORS)[number];
export type Palette = Record<Color, string>;

/** The style sheet's colours as `rgb(…)`, for canvases. */
export const palette = signal({} as Palette);

export function applyTheme(dark: boolean): void {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  const probe = document.body.appendChild(document.createElement("i"));
  const colors = COLORS.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  isDark.value = dark;
  palette.value = Object.fromEntries(colors);
}

/** Draws in the light theme. The reader's own is back before the page is next painted. */
export function onWhite<T>(draw: () => T): T {
  const wasDark = isDark.peek();
  applyTheme(false);
  try {
    return draw();
  } finally {
    applyTheme(wasDark);
  }
}

export const channelsOf = (color: string): number[] => color.match(/\d+/g)?.map(Number) ?? [];
