// The settings of a shape or a method that the scene is not using just now. They wait among the view's
// keys, under their usual names, for its return and for the tournament.

import { catalog } from "virtual:catalog";
import type { Parameter, Value } from "../wasm/index";
import {
  chainId,
  model,
  parametersOf,
  readValue,
  readyChains,
  type Scene,
  type Settings,
  sampler,
  shape,
} from "./scene";
import type { View } from "./view";

const METHODS = [...catalog.samplers, ...catalog.models];
/** These pass from one method to the next, so that methods are compared on equal terms. */
const [RATIO, CLASS_WEIGHT] = ["ratio", "classWeight"];

const idOf = (settings: Settings): string => String(settings.method ?? settings.model);
const methodsOf = ({ samplers, model }: Scene): Settings[] => [...samplers, model];
const ratioOf = ({ samplers }: Scene): Value | undefined =>
  samplers.find((each) => RATIO in each)?.ratio;

const SHAPE_PARAMETERS = catalog.shapes[0].parameters;
const ofShape = (key: string): Parameter | undefined =>
  SHAPE_PARAMETERS.find(({ name }) => name === key);

function readShelved(key: string, text: string): Value | undefined {
  const [, id = "", name] =
    key === RATIO ? ["", "smote", RATIO] : (/^(.*?)\.(.*)$/.exec(key) ?? []);
  const parameter = ofShape(key) ?? parametersOf(METHODS, id).find((each) => each.name === name);
  return parameter && readValue(parameter, text);
}

function isInUse(key: string, scene: Scene): boolean {
  if (ofShape(key)) return scene.data?.shape !== undefined;
  if (key === RATIO) return ratioOf(scene) !== undefined;
  return methodsOf(scene).some((each) => key.startsWith(`${idOf(each)}.`));
}

export const belongsOnShelf = (key: string, text: string, scene: Scene): boolean =>
  readShelved(key, text) !== undefined && !isInUse(key, scene);

/** What the user has changed in the scene's own shape and methods, by link key. */
function changesIn(scene: Scene): View {
  const ready = readyChains.find((each) => chainId(each) === chainId(scene.samplers));
  const usual = [
    ...(ready ?? scene.samplers.map(({ method }) => sampler(method))),
    model(scene.model.model),
  ];
  const pairs = methodsOf(scene).flatMap((settings, place) =>
    Object.entries(settings)
      .filter(([name, value]) => value !== usual[place][name] && name !== CLASS_WEIGHT)
      .map(([name, value]) => [
        name === RATIO && settings.method ? RATIO : `${idOf(settings)}.${name}`,
        String(value),
      ]),
  );
  const ofData = SHAPE_PARAMETERS.flatMap(({ name, default: usual }) => {
    const value = scene.data?.[name] ?? usual;
    return value === usual ? [] : [[name, String(value)]];
  });
  // Of a sampler that comes twice, the first counts.
  return Object.fromEntries([...ofData, ...pairs.toReversed()]);
}

/** The view after a change of scene: what goes out of use is shelved, and what comes into use is not. */
export const reshelved = (view: View, before: Scene, after: Scene): View =>
  Object.fromEntries(
    Object.entries({ ...view, ...changesIn(before) }).filter(([key]) => !isInUse(key, after)),
  );

function remembered(id: string, scene: Scene, view: View): Partial<Settings> {
  const own = Object.entries({ ...view, ...changesIn(scene) }).filter(([key]) =>
    key.startsWith(`${id}.`),
  );
  return Object.fromEntries(own.map(([key, text]) => [key.split(".")[1], readShelved(key, text)]));
}

/** A chain at its usual settings, as the user last had it. The scene's own chain stays as it is. */
export function rememberedChain(chain: Settings[], scene: Scene, view: View): Settings[] {
  if (chainId(chain) === chainId(scene.samplers)) return scene.samplers;
  const ratio = ratioOf(scene) ?? readShelved(RATIO, view[RATIO] ?? "");
  return chain.map((each) =>
    sampler(each.method, { ...each, ratio, ...remembered(idOf(each), scene, view) }),
  );
}

/** Without a class weight. */
export const rememberedModel = (id: string, scene: Scene, view: View): Settings =>
  model(id, remembered(id, scene, view));

export const rememberedShape = (id: string, scene: Scene, view: View): Settings =>
  shape(id, {
    ...Object.fromEntries(
      SHAPE_PARAMETERS.map(({ name }) => [name, readShelved(name, view[name] ?? "")]),
    ),
    ...scene.data,
  });
