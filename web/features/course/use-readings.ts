import type { Reading } from "../../../formats/lessons/readings";
import { useErrand } from "../../state/engine/errands";

/** Each reading's number, or undefined until all have come. A call that fails reads NaN. */
export function useReadings(readings: Map<string, Reading>): Map<string, number> | undefined {
  const keyOf = ({ call }: Reading): string => JSON.stringify(call);
  const keys = [...new Set([...readings.values()].map(keyOf))];
  const replies = useErrand(keys.map((key) => JSON.parse(key)));
  if (keys.some((_, place) => !replies[place])) return undefined;
  return new Map(
    [...readings].map(([name, each]) => {
      const result = replies[keys.indexOf(keyOf(each))]?.value;
      return [name, result ? each.read(result) : Number.NaN];
    }),
  );
}
