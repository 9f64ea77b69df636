// Every sampler on the current data, as small multiples.
import "./gallery.css";
import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Call, Reply } from "../../../formats/calls";
import { readyChains, type Settings } from "../../../formats/scene";
import type { Outcome, Points } from "../../../wasm/index";
import { drawPicture, startDrawing } from "../../kit/plot/draw";
import { boundsOf, padded, viewportOf } from "../../kit/plot/frame";
import { pictureOf } from "../../kit/plot/picture";
import { chainName, noteText, rich, t } from "../../kit/text/text";
import { palette } from "../../kit/theme";
import { change, scene } from "../../state/document";
import { forPoints } from "../../state/engine/answers";
import { useErrand } from "../../state/engine/errands";
import { asLastUsed } from "../../state/owners";

const SIZE = { width: 200, height: 132 };

function Miniature({ points }: { points: Points }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    const view = viewportOf(padded(boundsOf(points), 0.03), SIZE, points.units);
    const context = startDrawing(canvas.current as HTMLCanvasElement, view, 2);
    const drawing = { context, view, density: 2, palette: palette.value, markerScale: 0.5 };
    drawPicture(drawing, { ...pictureOf(points), segments: [] });
  });
  return <canvas ref={canvas} />;
}

export function Gallery({ onPick }: { onPick?(): void }) {
  const chains = readyChains.map(asLastUsed);
  const replies = useErrand(
    chains.flatMap((samplers): Call[] => [
      { name: "points", args: [forPoints({ ...scene.value, samplers })] },
      { name: "outcome", args: [{ ...scene.value, samplers }] },
    ]),
  );
  const pick = (samplers: Settings[]): void => {
    change({ samplers });
    onPick?.();
  };
  return (
    <div class="gallery" aria-busy={replies.length === 0 || replies.includes(undefined)}>
      {chains.map((samplers, place) => {
        const [drawn, judged] = replies.slice(2 * place) as (Reply | undefined)[];
        const points = drawn?.value as Points | undefined;
        const outcome = judged?.value as Outcome | undefined;
        const error = drawn?.error ?? judged?.error;
        const name = chainName(samplers);
        return (
          <button
            key={name}
            type="button"
            aria-pressed={name === chainName(scene.value.samplers)}
            onClick={() => pick(samplers)}
          >
            <b>{name}</b>
            {points ? <Miniature points={points} /> : <canvas />}
            <small>{points && t("gallery.counts", points.kept)}</small>
            <small>
              {error ? noteText(error) : outcome && rich("gallery.scores", outcome.measures)}
            </small>
          </button>
        );
      })}
    </div>
  );
}
