import type { Pixel } from "../charts/drag";

export function Halo({ at: [cx, cy], r = 6.5 }: { at: Pixel; r?: number }) {
  return <circle class="halo" cx={cx} cy={cy} r={r} />;
}

/** Lines from a spot to the rows that decide its case, and the circle that holds them. */
export function Spokes(props: { from: Pixel; to: Pixel[]; encircled: boolean }) {
  const { from, to, encircled } = props;
  const last = to.at(-1);
  return (
    <>
      {encircled && last && (
        <circle
          class="reach"
          cx={from[0]}
          cy={from[1]}
          r={Math.hypot(last[0] - from[0], last[1] - from[1])}
        />
      )}
      <path class="spokes" d={to.map((end) => `M${from}L${end}`).join("")} />
      {to.slice(0, 60).map((end, place) => (
        <Halo key={place} at={end} r={5} />
      ))}
    </>
  );
}
