// The controls that choose a shape, a sampler or a model.
import { catalog, thumbnails } from "virtual:catalog";
import { useId } from "preact/hooks";
import { readyChains, type Settings, shape } from "../../../formats/scene";
import { chainId, rememberedChain, rememberedModel } from "../../../formats/shelf";
import { Select } from "../../kit/controls/fields";
import { chainName, t } from "../../kit/text/text";
import { change, experiment, view } from "../../state/document";
import { chain, dataSettings, modelSettings } from "../../state/owners";
import { movePlayhead } from "../../state/playhead";

export function ShapePicker() {
  const group = useId();
  const data = dataSettings.value;
  const pick = (id: string): void => change({ data: shape(id, data ?? {}), edits: [] });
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

export function changeChain(samplers: Settings[]): void {
  change({ samplers });
  movePlayhead(null);
}

/** With the settings that the user last gave these samplers, and the present ratio. */
export const asLastUsed = (samplers: Settings[]): Settings[] =>
  rememberedChain(samplers, experiment.value, view.value);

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
      onChange={(id) => changeChain(asLastUsed(chains.find((each) => chainId(each) === id) ?? []))}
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
          model: { ...rememberedModel(String(next), experiment.value, view.value), classWeight },
        });
        movePlayhead(null);
      }}
    />
  );
}

export function NewSample() {
  const next = (): void => change({ seed: (experiment.peek().seed + 1) % 2 ** 32 });
  return (
    <button type="button" class="link" onClick={next}>
      {t(dataSettings.value?.shape ? "seed" : "seed.folds")}
    </button>
  );
}
