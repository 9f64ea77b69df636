import type { Feature } from "../../kit/feature";
import { PrecisionRecall, Roc } from "./curves";
import { Histogram } from "./histogram";
import { Matrix } from "./matrix";
import { Scores } from "./scores";
import { Sentence } from "./sentence";

export const resultsFeature: Feature = {
  views: {
    sentence: Sentence,
    roc: Roc,
    pr: PrecisionRecall,
    scores: Scores,
    histogram: Histogram,
    matrix: Matrix,
  },
};
