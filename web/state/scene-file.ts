import { writeSceneFile } from "../../formats/scene-file";
import { blobOf } from "../kit/saving";
import { savedDocument } from "./opening";

export const sceneFile = (): Promise<Blob> =>
  blobOf(writeSceneFile(savedDocument()), "application/json");
