// The four numbered steps of the playground.

import { SAMPLER_FAMILIES } from "../../../formats/families";
import { useMore } from "./more";
import { NamesButton } from "./names";
import { ShapeMenu } from "./pickers";

import "./steps.css";
import type { ComponentChildren } from "preact";
import { LONGEST_CHAIN } from "../../../formats/link";
import { sampler } from "../../../formats/scene";
import { type Owner, ParameterControl } from "../../kit/controls/parameter";
import { Slot } from "../../kit/feature";
import { IconButton } from "../../kit/icon";
import { Menu } from "../../kit/menu";
import { t } from "../../kit/text/text";
import { change } from "../../state/document";
import { results } from "../../state/engine/answers";
import {
  asLastUsed,
  chain,
  dataOwner,
  decisionOwner,
  modelOwner,
  samplerOwners,
} from "../../state/owners";
import { hasOwnScores, ownTable } from "../../state/table";
import { ModelPicker, NewSample, SamplerPicker } from "./pickers";

function Step({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    <section aria-labelledby={`step-${id}`}>
      <h2 id={`step-${id}`}>{t(`step.${id}`)}</h2>
      {children}
    </section>
  );
}

function DataStep() {
  const { isOpen, controlsOf, toggle } = useMore();
  return (
    <Step id="data">
      {toggle}
      <ShapeMenu />
      {ownTable.value ? <Slot name="table" /> : controlsOf(dataOwner.value)}
      <div class="actions">
        <NewSample />
        {isOpen && [<Slot key="slot" name="data-actions" />, <NamesButton key="names" />]}
      </div>
    </Step>
  );
}

function ChainMenu() {
  const add = (id: string): void =>
    change({ samplers: [...chain.value, ...asLastUsed([sampler(id)])] });
  return (
    <Menu label={t("chain.add")} class="link">
      {Object.values(SAMPLER_FAMILIES)
        .flat()
        .filter((id) => !id.includes(","))
        .map((id) => (
          <button key={id} type="button" onClick={() => add(id)}>
            {t(`sampler.${id}`)}
          </button>
        ))}
    </Menu>
  );
}

function ResampleStep() {
  const owners = samplerOwners.value;
  const { isOpen, controlsOf, toggle } = useMore();
  const heading = ({ id }: Owner, place: number) => (
    <div class="chain-link">
      <h3>{t(`sampler.${id}`)}</h3>
      <IconButton
        icon="close"
        label={t("chain.remove", { name: t(`sampler.${id}`) })}
        onClick={() => change({ samplers: chain.value.toSpliced(place, 1) })}
      />
    </div>
  );
  return (
    <Step id="resample">
      {toggle}
      <SamplerPicker bare />
      {owners.length < 2 && <small>{t(`sampler.${owners[0]?.id ?? "none"}.about`)}</small>}
      {owners.map((owner, place) => (
        <div key={`${place} ${owner.id}`}>
          {owners.length > 1 && heading(owner, place)}
          {controlsOf(owner)}
        </div>
      ))}
      {isOpen && (
        <div class="actions">
          {owners.length > 0 && owners.length < LONGEST_CHAIN && <ChainMenu />}
          <Slot name="resample-actions" />
        </div>
      )}
    </Step>
  );
}

function FitTime() {
  const fit = results.value?.fits.treatment;
  return <small>{fit && t("fit", { ...fit })}</small>;
}

function ModelStep() {
  const { isOpen, controlsOf, toggle } = useMore();
  return (
    <Step id="model">
      {toggle}
      <ModelPicker bare />
      {controlsOf(modelOwner.value)}
      {isOpen && <FitTime />}
    </Step>
  );
}

/** The stakes that each rule reads. The others are set in the panels under the results. */
const STAKES: Record<string, string[]> = {
  "f-beta": ["beta"],
  cost: ["missCost", "falseAlarmCost"],
};

function DecideStep() {
  const owner = decisionOwner.value;
  const { settings } = owner;
  const parameters = owner.parameters.filter(
    ({ name, when }) =>
      name === "rule" ||
      (when && name in settings) ||
      STAKES[String(settings.rule)]?.includes(name) ||
      (name === "deployment" && typeof settings.deployment === "number"),
  );
  return (
    <Step id="decide">
      {parameters.map((parameter) => (
        <ParameterControl key={parameter.name} owner={owner} parameter={parameter} />
      ))}
    </Step>
  );
}

export function Steps() {
  return (
    <div class="steps">
      <DataStep />
      {!hasOwnScores.value && <ResampleStep />}
      {!hasOwnScores.value && <ModelStep />}
      <DecideStep />
    </div>
  );
}
