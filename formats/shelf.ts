// The settings of methods that the scene is not using just now. They wait among the view's keys, under
// their usual names, for the method's return and for the tournament.
import { catalog } from "virtual:catalog";
import type { Value } from "../wasm/index";
import {
  type Experiment,
  model,
  parametersOf,
  readValue,
  readyChains,
  type Settings,
  sampler,
  type View,
} from "./scene";

const METHODS = [...catalog.samplers, ...catalog.models];
/** These pass from one method to the next, so that methods are compared on equal terms. */
const [RATIO, CLASS_WEIGHT] = ["ratio", "classWeight"];

export const chainId = (samplers: Settings[]): string =>
  samplers.map(({ method }) => method).join();

const idOf = (settings: Settings): string => String(settings.method ?? settings.model);
const methodsOf = ({ samplers, model }: Experiment): Settings[] => [...samplers, model];
const ratioOf = ({ samplers }: Experiment): Value | undefined =>
  samplers.find((each) => RATIO in each)?.ratio;

function readShelved(key: string, text: string): Value | undefined {
  const [id, name] = key === RATIO ? ["smote", RATIO] : key.split(".");
  const parameter = parametersOf(METHODS, id).find((each) => each.name === name);
  return parameter && readValue(parameter, text);
}

const isInUse = (key: string, scene: Experiment): boolean =>
  key === RATIO
    ? ratioOf(scene) !== undefined
    : methodsOf(scene).some((each) => key.startsWith(`${idOf(each)}.`));

export const belongsOnShelf = (key: string, text: string, scene: Experiment): boolean =>
  readShelved(key, text) !== undefined && !isInUse(key, scene);

/** What the user has changed in the scene's own methods, by link key. */
function changesIn(scene: Experiment): View {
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
  return Object.fromEntries(pairs);
}

/** The view after a change of scene: what goes out of use is shelved, and what comes into use is not. */
export const reshelved = (view: View, before: Experiment, after: Experiment): View =>
  Object.fromEntries(
    Object.entries({ ...view, ...changesIn(before) }).filter(([key]) => !isInUse(key, after)),
  );

function remembered(id: string, scene: Experiment, view: View): Partial<Settings> {
  const own = Object.entries({ ...view, ...changesIn(scene) }).filter(([key]) =>
    key.startsWith(`${id}.`),
  );
  return Object.fromEntries(own.map(([key, text]) => [key.split(".")[1], readShelved(key, text)]));
}

/** A chain at its usual settings, as the user last had it. The scene's own chain stays as it is. */
export function rememberedChain(chain: Settings[], scene: Experiment, view: View): Settings[] {
  if (chainId(chain) === chainId(scene.samplers)) return scene.samplers;
  const ratio = ratioOf(scene) ?? readShelved(RATIO, view[RATIO] ?? "");
  return chain.map((each) =>
    sampler(each.method, { ...each, ratio, ...remembered(idOf(each), scene, view) }),
  );
}

/** Without a class weight. */
export const rememberedModel = (id: string, scene: Experiment, view: View): Settings =>
  model(id, remembered(id, scene, view));
