// The controls that choose a shape, a sampler or a model.

import { catalog, thumbnails } from "virtual:catalog";
import { useId } from "preact/hooks";
import { chainId, readyChains } from "../../../formats/scene";
import { rememberedModel, rememberedShape } from "../../../formats/shelf";
import { Select } from "../../kit/controls/fields";
import { chainName, t } from "../../kit/text/text";
import { change, scene, view } from "../../state/document";
import { asLastUsed, chain, dataSettings, modelSettings } from "../../state/owners";

export function ShapePicker() {
  const group = useId();
  const data = dataSettings.value;
  const pick = (id: string): void =>
    change({ data: rememberedShape(id, scene.peek(), view.peek()), edits: [] });
  return (
    <div class="shapes" role="radiogroup" aria-label={t("shape")}>
      {catalog.shapes.map(({ id }) => (
        <label key={id} title={t(`shape.${id}`)}>
          <input
            type="radio"
            name={group}
            aria-label={t(`shape.${id}`)}
            checked={data?.shape === id}
            onChange={() => pick(id)}
          />
          <svg viewBox="-38 -38 76 76" aria-hidden="true">
            <path d={thumbnails[id][0]} stroke="var(--majority)" />
            <path d={thumbnails[id][1]} stroke="var(--minority)" />
          </svg>
        </label>
      ))}
    </div>
  );
}

export function SamplerPicker({ bare }: { bare?: boolean }) {
  const isReady = readyChains.some((each) => chainId(each) === chainId(chain.value));
  const chains = isReady ? readyChains : [...readyChains, chain.value];
  return (
    <Select
      name="sampler"
      label={t("sampler")}
      bare={bare}
      options={chains.map((each) => [chainId(each) || "none", chainName(each)])}
      value={chainId(chain.value) || "none"}
      onChange={(id) =>
        change({ samplers: asLastUsed(chains.find((each) => chainId(each) === id) ?? []) })
      }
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
      options={catalog.models.map((entry) => [entry.id, t(`model.${entry.id}`)])}
      value={id}
      onChange={(next) => {
        change({
          model: { ...rememberedModel(String(next), scene.value, view.value), classWeight },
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
