import type { ComponentType } from "preact";
import { Player } from "../features/player/player";
import { Plot } from "../features/plot/plot";
import { PrecisionRecall, Roc } from "../features/results/curves";
import { Histogram } from "../features/results/histogram";
import { Matrix } from "../features/results/matrix";
import { Scores } from "../features/results/scores";
import { Sentence } from "../features/results/sentence";
import { addView } from "../kit/feature";

/** The views of the first screen, which all report on the scene's own pipeline. */
export const basicViews: Record<string, ComponentType> = {
  plot: Plot,
  player: Player,
  sentence: Sentence,
  roc: Roc,
  pr: PrecisionRecall,
  scores: Scores,
  histogram: Histogram,
  matrix: Matrix,
};

for (const [id, View] of Object.entries(basicViews)) addView(id, View);
