import { Steps } from "../features/controls/steps";
import { Player } from "../features/player/player";
import { Plot } from "../features/plot/plot";
import { Results } from "../features/results/results";
import { Slot } from "../kit/feature";

export function Playground() {
  return (
    <div class="playground">
      <div class="stage">
        <Plot />
        <Player />
      </div>
      <Steps />
      <Results />
      <Slot name="panel" />
    </div>
  );
}
