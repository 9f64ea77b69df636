// The controls that choose a shape, a sampler or a model.

import { catalog, thumbnails } from "virtual:catalog";
import { computed } from "@preact/signals";
import { MODEL_FAMILIES, SAMPLER_FAMILIES } from "../../../formats/families";
import type { Settings } from "../../../formats/scene";
import { chainId, readyChains } from "../../../formats/scene";
import { rememberedModel, rememberedShape } from "../../../formats/shelf";
import { Select } from "../../kit/controls/fields";
import { Icon } from "../../kit/icon";
import { Menu } from "../../kit/menu";
import { chainName, t } from "../../kit/text/text";
import { change, scene, view } from "../../state/document";
import { asLastUsed, chain, dataSettings, modelSettings } from "../../state/owners";

const pickShape = (id: string): void => {
  if (id !== scene.peek().data?.shape)
    change({ data: rememberedShape(id, scene.peek(), view.peek()), edits: [] });
};

const Thumbnail = ({ id }: { id: string }) => (
  <svg class="thumbnail" viewBox="-38 -38 76 76" aria-hidden="true">
    <path d={thumbnails[id]?.[0]} stroke="var(--majority)" />
    <path d={thumbnails[id]?.[1]} stroke="var(--minority)" />
  </svg>
);

const shapeId = computed(() => String(dataSettings.value?.shape ?? ""));

export function ShapePicker() {
  return (
    <fieldset class="shapes" aria-label={t("shape")}>
      {catalog.shapes.map(({ id }) => (
        <button
          key={id}
          type="button"
          title={t(`shape.${id}`)}
          aria-label={t(`shape.${id}`)}
          aria-pressed={id === shapeId.value}
          onClick={() => pickShape(id)}
        >
          <Thumbnail id={id} />
        </button>
      ))}
    </fieldset>
  );
}

export function ShapeMenu() {
  const label = (id: string) => (
    <>
      {id && <Thumbnail id={id} />}
      <span>{t(id ? `shape.${id}` : "shape.choose")}</span>
    </>
  );
  return (
    <Menu label={[label(shapeId.value), <Icon key="arrow" name="down" />]} class="shape">
      {catalog.shapes.map(({ id }) => (
        <button
          key={id}
          type="button"
          class="shape"
          aria-pressed={id === shapeId.value}
          onClick={() => pickShape(id)}
        >
          {label(id)}
        </button>
      ))}
    </Menu>
  );
}

const grouped = (families: Record<string, string[]>, nameOf: (id: string) => string) =>
  Object.entries(families).flatMap(([family, ids]) =>
    ids.map((id): [string, string, string] => [id, nameOf(id), t(`family.${family}`)]),
  );

export function SamplerPicker({ bare }: { bare?: boolean }) {
  const isReady = readyChains.some((each) => chainId(each) === chainId(chain.value));
  const families = isReady
    ? SAMPLER_FAMILIES
    : { ...SAMPLER_FAMILIES, combined: [...SAMPLER_FAMILIES.combined, chainId(chain.value)] };
  const chainOf = (id: string): Settings[] =>
    [...readyChains, chain.value].find((each) => chainId(each) === id) ?? [];
  return (
    <Select
      name="sampler"
      label={t("sampler")}
      bare={bare}
      options={[["none", chainName()], ...grouped(families, (id) => chainName(chainOf(id)))]}
      value={chainId(chain.value) || "none"}
      onChange={(id) => change({ samplers: asLastUsed(chainOf(id)) })}
    />
  );
}

export function ModelPicker({ bare }: { bare?: boolean }) {
  const { model: id, classWeight } = modelSettings.value;
  return (
    <Select
      name="model"
      label={t("model")}
      bare={bare}
      options={grouped(MODEL_FAMILIES, (each) => t(`model.${each}`))}
      value={String(id)}
      onChange={(next) => {
        change({
          model: { ...rememberedModel(next, scene.value, view.value), classWeight },
        });
      }}
    />
  );
}

export function NewSample() {
  const next = (): void => change({ seed: (scene.peek().seed + 1) % 2 ** 32 });
  return (
    <button type="button" class="link" onClick={next}>
      {t(dataSettings.value?.shape ? "seed" : "seed.folds")}
    </button>
  );
}
