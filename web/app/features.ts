import { columnsFeature } from "../features/columns/feature";
import { compareFeature } from "../features/compare/feature";
import { controlsFeature } from "../features/controls/feature";
import { courseFeature } from "../features/course/feature";
import { exportFeature } from "../features/export/feature";
import { fittingFeature } from "../features/fitting/feature";
import { galleryFeature } from "../features/gallery/feature";
import { hostFeature } from "../features/host/feature";
import { judgingFeature } from "../features/judging/feature";
import { modelsFeature } from "../features/models/feature";
import { paintingFeature } from "../features/painting/feature";
import { playerFeature } from "../features/player/feature";
import { plotFeature } from "../features/plot/feature";
import { presenterFeature } from "../features/presenter/feature";
import { resultsFeature } from "../features/results/feature";
import { shareFeature } from "../features/share/feature";
import { storyFeature } from "../features/story/feature";
import { tablesFeature } from "../features/tables/feature";
import { worksheetsFeature } from "../features/worksheets/feature";
import type { Feature } from "../kit/feature";
import { Figure, OpenInPlayground } from "./figure";

/** In the order in which they fill a slot, and the header. */
export const features: Feature[] = [
  { slots: { figure: [Figure, OpenInPlayground] } },
  storyFeature,
  fittingFeature,
  controlsFeature,
  plotFeature,
  playerFeature,
  resultsFeature,
  columnsFeature,
  modelsFeature,
  judgingFeature,
  galleryFeature,
  paintingFeature,
  compareFeature,
  worksheetsFeature,
  courseFeature,
  tablesFeature,
  exportFeature,
  shareFeature,
  presenterFeature,
  hostFeature,
];
