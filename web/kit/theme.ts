import { computed, signal } from "@preact/signals";
import { oneOf, viewKey } from "../state/keys";

/** Empty follows the system. */
export const theme = viewKey("theme", oneOf("light", "dark"));

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const prefersDark = signal(systemDark.matches);
systemDark.addEventListener("change", ({ matches }) => {
  prefersDark.value = matches;
});

export const isDark = computed(() => (theme.value ? theme.value === "dark" : prefersDark.value));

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
export const palette = computed((): Palette => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  const probe = document.body.appendChild(document.createElement("i"));
  const colors = COLORS.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(colors);
});

// Working out the palette is also what applies the theme.
palette.subscribe(() => {});

export const channelsOf = (color: string): number[] => color.match(/\d+/g)?.map(Number) ?? [];
