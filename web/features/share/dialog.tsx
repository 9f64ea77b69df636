// From a scene to a link, a snippet or a file.
import "./share.css";
import { useState } from "preact/hooks";
import { isTable, type View } from "../../../formats/scene";
import { basicViews } from "../../app/basic-views";
import { Checkbox, Select } from "../../kit/controls/fields";
import { labelOf } from "../../kit/controls/parameter";
import { Dialog } from "../../kit/dialog";
import { views } from "../../kit/feature";
import { copyOpeningOn } from "../../kit/own-source";
import { Copyable, sceneFile, useSaving } from "../../kit/saving";
import { LANGUAGES } from "../../kit/text/language";
import { t } from "../../kit/text/text";
import { writeAddress } from "../../state/address";
import { scene } from "../../state/document";
import { currentParameters, pickerKeys } from "../controls/control";
import { Preview } from "./preview";
import { SNIPPETS } from "./snippets";

const FIRST_PARTS = ["sentence", "roc", "pr", "prevalence"];
const FIGURE_WIDTH = 720;
const FULL = { width: 1200, height: 700 };

const isLocal =
  !/^https?:$/.test(location.protocol) ||
  /^(localhost|[^.]+|.*\.(localhost|local)|(127|10|0)(\.\d+){3}|192\.168(\.\d+){2}|172\.(1[6-9]|2\d|3[01])(\.\d+){2})$/.test(
    location.hostname,
  );
const ownAddress = location.href.replace(/[?#].*/, "");

function Parts({ parts, onChange }: { parts: string[]; onChange(parts: string[]): void }) {
  const controls = [
    ...pickerKeys.map((key) => [key, t(key)]),
    ...[...currentParameters()].map(([key, { owner, parameter }]) => [
      key,
      labelOf(owner.id, parameter.name),
    ]),
  ];
  const groups = {
    views: [...new Set([...Object.keys(basicViews), ...views.keys()])].map((id) => [
      id,
      t(`view.${id}`),
    ]),
    controls,
  };
  const all = Object.values(groups).flatMap((group) => group.map(([id]) => id));
  const toggle = (id: string, isOn: boolean): void =>
    onChange(all.filter((each) => (each === id ? isOn : parts.includes(each))));
  return Object.entries(groups).map(([name, group]) => (
    <fieldset key={name} class="parts">
      <legend>{t(`share.${name}`)}</legend>
      <div>
        {group.map(([id, label]) => (
          <Checkbox
            key={id}
            label={label}
            checked={parts.includes(id)}
            onChange={(isOn) => toggle(id, isOn)}
          />
        ))}
      </div>
    </fieldset>
  ));
}

export function ShareDialog({ onClose }: { onClose(): void }) {
  const { view, data } = scene.value;
  const [isFigure, setFigure] = useState(false);
  const [parts, setParts] = useState(FIRST_PARTS);
  const [look, setLook] = useState({
    title: view.title ?? "",
    theme: view.theme ?? "",
    lang: view.lang ?? "",
  });
  const [host, setHost] = useState("html");
  const [ownHeight, setHeight] = useState(480);
  const { button, status } = useSaving();

  const cut = isFigure && {
    show: parts.join() || "sentence",
    page: "",
    lesson: "",
    step: "",
    panel: "",
    paint: "",
  };
  const shared: View = Object.fromEntries(
    Object.entries({ ...view, present: "", ...look, ...cut }).filter(([, text]) => text),
  );
  const keys = writeAddress({ ...scene.value, view: shared });
  const size = isFigure
    ? { width: FIGURE_WIDTH, height: ownHeight }
    : shared.lesson
      ? { ...FULL, height: ownHeight }
      : FULL;
  const embed = {
    page: isLocal ? "skewlab.html" : ownAddress,
    keys,
    title: look.title || "Skewlab",
    height: size.height,
  };
  const choice = (key: "theme" | "lang", options: [string, string][]) => (
    <Select
      label={t(`share.${key}`)}
      options={[["", t("share.readers")], ...options]}
      value={look[key]}
      onChange={(value) => setLook({ ...look, [key]: value })}
    />
  );
  const saveCopy = button(
    t("share.file"),
    "skewlab.html",
    async () => new Blob([await copyOpeningOn(keys)], { type: "text/html" }),
  );

  return (
    <Dialog title={t("share")} size="wide" onClose={onClose}>
      {isTable(data) && (
        <div class="note buttons">
          <span>{t("share.table")}</span>
          {button(t("export.scene.save"), "scene.skewlab.json", sceneFile)}
        </div>
      )}
      <div class="share">
        <div>
          <Select
            label={t("share.what")}
            options={[
              [false, t("share.whole")],
              [true, t("share.figure")],
            ]}
            value={isFigure}
            onChange={setFigure}
          />
          <label class="select">
            {t("share.title")}
            <input
              type="text"
              maxLength={120}
              value={look.title}
              onInput={({ currentTarget }) => setLook({ ...look, title: currentTarget.value })}
            />
          </label>
          <div class="pair">
            {choice(
              "theme",
              ["light", "dark"].map((id) => [id, t(`share.${id}`)]),
            )}
            {choice(
              "lang",
              Object.entries(LANGUAGES).map(([id, [, name]]) => [id, name]),
            )}
          </div>
          {isFigure && <Parts parts={parts} onChange={setParts} />}
        </div>
        <div>
          <div class={isLocal ? "note buttons" : "buttons"}>
            <span>{t(isLocal ? "share.local" : "share.offline")}</span>
            {saveCopy}
          </div>
          {status}
          <h3>{t("share.link")}</h3>
          <Copyable label={t("share.link")} text={`${ownAddress}#${keys}`} rows={2} />
          <div class="host">
            <Select
              label={t("share.host")}
              options={Object.keys(SNIPPETS).map((id) => [id, t(`host.${id}`)])}
              value={host}
              onChange={setHost}
            />
            <small>{isLocal && t(`host.${host}.local`)}</small>
          </div>
          <Copyable label={t("share.snippet")} text={SNIPPETS[host](embed)} rows={2} />
          <Preview keys={keys} {...size} onHeight={setHeight} />
        </div>
      </div>
    </Dialog>
  );
}
