// Short labels beside markers that may crowd.

import type { Pixel } from "../charts/drag";

/** How near two labels' middles may come, across and down, and still not read as one number. */
const APART: Pixel = [19, 12];
/** The same, for a label and a marker. */
const CLEAR: Pixel = [10, 9];
const DISTANCES = [14, 26, 38];
/** In eighths of a turn from the side that faces away from the centre. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4];

const meets = ([x, y]: Pixel, others: Pixel[], [across, down]: Pixel): boolean =>
  others.some((other) => Math.abs(other[0] - x) < across && Math.abs(other[1] - y) < down);

/** The middle of a label for each marker around a centre: the nearest free place, if there is one. */
export function labelPlaces(centre: Pixel, markers: Pixel[]): (Pixel | undefined)[] {
  const taken: Pixel[] = [];
  const obstacles = [centre, ...markers];
  return markers.map(([x, y]) => {
    const outward = Math.atan2(y - centre[1], x - centre[0]);
    const free = DISTANCES.flatMap((distance) =>
      TURNS.map((turn): Pixel => {
        const angle = outward + (turn * Math.PI) / 4;
        return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
      }),
    ).find((place) => !meets(place, taken, APART) && !meets(place, obstacles, CLEAR));
    if (free) taken.push(free);
    return free;
  });
}
