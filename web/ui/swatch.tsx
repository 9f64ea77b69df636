/** A sample of a `.line`, for a legend. */
export function LineSwatch({ kind }: { kind: string }) {
  return (
    <svg class="swatch" viewBox="0 0 18 14" aria-hidden="true">
      <path class={`line ${kind}`} d="M0 7h18" />
    </svg>
  );
}
