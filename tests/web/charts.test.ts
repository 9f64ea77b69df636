import { expect, test } from "vitest";
import { enoughTicks } from "../../web/kit/charts/scale.js";
import { labelPlaces } from "../../web/kit/plot/labels.js";

test("a short axis has enough ticks to tell its scale", () => {
  expect(enoughTicks([-4.5, 4.5], 1.5, 2, (tick) => Math.abs(tick) < 3)).toEqual([-2, 0, 2]);
  expect(enoughTicks([0, 9000], 2, 3)).toEqual([0, 2000, 4000, 6000, 8000]);
  expect(enoughTicks([0, 1], 2, 3)).toEqual([0, 0.5, 1]);
});

test("the labels of markers that coincide do not run together", () => {
  const places = labelPlaces([0, 0], Array(5).fill([60, 0]));
  places.forEach(([x, y], place) => {
    for (const [otherX, otherY] of places.slice(0, place))
      expect(Math.abs(x - otherX) > 16 || Math.abs(y - otherY) > 11).toBe(true);
  });
});
