// On a phone, the results in a line that stays in sight with the plot. It opens into the two curves.
import { useState } from "preact/hooks";
import { rich, t } from "../../kit/text/text";
import { results } from "../../state/engine/answers";
import { PrecisionRecall, Roc } from "./curves";

export function Glance() {
  const [showsCurves, showCurves] = useState(false);
  const measures = results.value?.treatment.measures;
  return (
    <div class="glance">
      {showsCurves && (
        <div class="curves">
          <Roc />
          <PrecisionRecall />
        </div>
      )}
      <p>{measures && rich("glance", measures)}</p>
      <button type="button" class="link" onClick={() => showCurves(!showsCurves)}>
        {t(showsCurves ? "glance.points" : "glance.curves")}
      </button>
    </div>
  );
}
