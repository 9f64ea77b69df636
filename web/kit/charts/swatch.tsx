import type { ComponentChildren } from "preact";

export interface KeyEntry {
  name: string;
  value?: string;
  /** SVG, in a box of 18 by 14. */
  swatch: ComponentChildren;
  /** Its layer is hidden. */
  isOff?: boolean;
}

/** A sample of a `.line`. */
export const lineSample = (look: string) => <path class={`line ${look}`} d="M0 7h18" />;

export function Swatch({ children }: { children: ComponentChildren }) {
  return (
    <svg class="swatch" viewBox="0 0 18 14" aria-hidden="true">
      {children}
    </svg>
  );
}

export const LineSwatch = ({ kind }: { kind: string }) => <Swatch>{lineSample(kind)}</Swatch>;

export function Legend({ entries }: { entries: KeyEntry[] }) {
  return (
    <div class="legend">
      {entries.map(({ name, value, swatch, isOff }, place) => (
        <span key={place} class={isOff ? "off" : undefined}>
          {swatch && <Swatch>{swatch}</Swatch>}
          <span>
            {name} {value && <span class="muted">{value}</span>}
          </span>
        </span>
      ))}
    </div>
  );
}
