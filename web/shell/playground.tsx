import { Steps } from "../controls/steps";
import { Player } from "../player/player";
import { Plot } from "../plot/plot";
import { Results } from "../results/results";
import { Slot } from "./registry";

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
