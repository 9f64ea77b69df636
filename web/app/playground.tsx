import { Steps } from "../features/controls/steps";
import { Player } from "../features/player/player";
import { Plot } from "../features/plot/plot";
import { Glance } from "../features/results/glance";
import { Results } from "../features/results/results";
import { Slot } from "../kit/feature";
import { useNarrow } from "../kit/size";
import { showsColumns } from "../state/table";

export function Playground() {
  const isNarrow = useNarrow();
  return (
    <div class="playground">
      <Slot name="headline" />
      <div class="stage">
        <div class="in-sight">
          {showsColumns.value ? <Slot name="columns" /> : <Plot />}
          {isNarrow && <Glance />}
        </div>
        {!showsColumns.value && <Player />}
      </div>
      <Steps />
      <Results />
      <Slot name="panel" />
    </div>
  );
}
