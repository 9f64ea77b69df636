// From a scene to a link, a snippet or a file.
import "./share.css";
import { signal } from "@preact/signals";
import { useCallback, useState } from "preact/hooks";
import type { Work } from "../../../formats/embedding";
import { joinKeys, readLink, splitKeys, writeLink } from "../../../formats/link";
import { isRealTable, isTableKey } from "../../../formats/real/link";
import type { Scene } from "../../../formats/scene";
import type { View } from "../../../formats/view";
import { isLook, keysWhere, PICKERS, patched, VIEWS } from "../../../formats/view";
import { Checkbox, Select } from "../../kit/controls/fields";
import { labelOf } from "../../kit/controls/parameter";
import { Dialog } from "../../kit/dialog";
import { copyOpeningOn } from "../../kit/own-source";
import { Copyable, useSaving } from "../../kit/saving";
import { LANGUAGES } from "../../kit/text/language";
import { t } from "../../kit/text/text";
import { look, own, scene, view } from "../../state/document";
import { title } from "../../state/keys";
import { currentParameters } from "../../state/owners";
import { fullLink, lessonPlace, shortLink } from "../../state/place";
import { packTable } from "../../state/saved-table";
import { sceneFile } from "../../state/scene-file";
import { ownTable } from "../../state/table";
import { EmbedPreview } from "./preview";
import { SNIPPETS } from "./snippets";

const FIRST_PARTS = ["sentence", "roc", "pr", "prevalence"];
const DECKS = ["reveal", "quarto"];
const FIGURE_WIDTH = 720;
const FULL = { width: 1200, height: 700 };

const LOCAL_HOST =
  /^(localhost|[^.]+|.*\.(localhost|local)|(127|10|0)(\.\d+){3}|192\.168(\.\d+){2}|172\.(1[6-9]|2\d|3[01])(\.\d+){2})$/;

/** They are as the user left them when the dialog opens again. */
const choices = signal({ isFigure: false, parts: FIRST_PARTS, host: "html", look: {} as View });

/** What was last changed in the preview, which holds until the user's own scene changes. */
let draft: { of: Scene; place: string; tried: Pick<Work, "shortLink" | "fullLink"> } | undefined;

const placeNow = (): string => joinKeys(keysWhere(view.peek(), (key) => key !== "title"));

function choose(patch: Partial<typeof choices.value>): void {
  choices.value = { ...choices.peek(), ...patch };
}

/** The scene of a link, with its real table if it has one, under other keys of the view. */
function withView(link: string, keys: View): string {
  const ofTable = keysWhere(splitKeys(link), isTableKey);
  const whole = splitKeys(writeLink(readLink(link, ofTable.data ? {} : undefined).scene, keys));
  return joinKeys(patched(whole, { ...ofTable, ...(ofTable.data && { shape: "" }) }));
}

const isOffered = (id: string): boolean => id !== "rounds" || "rounds" in scene.value.model;

function Parts({ parts, onChange }: { parts: string[]; onChange(parts: string[]): void }) {
  const controls = [
    ...PICKERS.map((key) => [key, t(key)]),
    ...[...currentParameters()].map(([key, { owner, parameter }]) => [
      key,
      labelOf(owner.id, parameter.name),
    ]),
  ];
  const groups = {
    views: VIEWS.filter(isOffered).map((id) => [id, t(`view.${id}`)]),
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
  const { isFigure, parts, host } = choices.value;
  const shownLook = { lang: "", theme: "", present: "", ...look.value, ...choices.value.look };
  // The preview has a scene of its own, and what is changed there goes into the link alone.
  const [tried, setTried] = useState(
    draft?.of === scene.value && draft.place === placeNow()
      ? draft.tried
      : { shortLink: shortLink.value, fullLink: fullLink.value },
  );
  const [ownHeight, setHeight] = useState(480);
  // Unlike the other choices, this is asked anew each time.
  const [holdsTable, setHoldsTable] = useState(false);
  const hasOwnTable = ownTable.value !== undefined && !isRealTable(ownTable.value);
  const { button, status } = useSaving();
  const onWork = useCallback((work: Work): void => {
    setTried(work);
    draft = { of: scene.peek(), place: placeNow(), tried: work };
    choose({
      look: { lang: "", theme: "", present: "", ...keysWhere(splitKeys(work.shortLink), isLook) },
    });
  }, []);
  const setFigure = (isOn: boolean): void => {
    // A figure has none of the page's place, so the page gets its own back.
    const whole = lessonPlace.value ? shortLink.value : withView(tried.fullLink, view.value);
    if (!isOn) setTried({ ...tried, shortLink: whole });
    choose({ isFigure: isOn });
  };

  const cut = isFigure && {
    show: parts.filter(isOffered).join() || "sentence",
    page: "",
    panel: "",
    paint: "",
  };
  const given = splitKeys(isFigure ? tried.fullLink : tried.shortLink);
  const overlay: View = { title: title.value, ...shownLook, ...cut };
  const previewed = keysWhere({ ...given, ...overlay }, (key) => overlay[key] !== "");
  // The preview never has the user's table, and what is changed there comes back on generated data.
  const { split = "" } = splitKeys(fullLink.value);
  const keys = joinKeys(
    holdsTable ? patched(previewed, { shape: "table", edits: "", split }) : previewed,
  );
  const size = isFigure
    ? { width: FIGURE_WIDTH, height: ownHeight }
    : given.lesson
      ? { ...FULL, height: ownHeight }
      : FULL;
  const isLocal = !/^https?:$/.test(location.protocol) || LOCAL_HOST.test(location.hostname);
  const ownAddress = location.href.replace(/[?#].*/, "");
  const embed = {
    page: isLocal ? "skewlab.html" : ownAddress,
    keys,
    title: title.value || "Skewlab",
    height: size.height,
  };
  const chooseLook = (patch: View): void => choose({ look: { ...choices.value.look, ...patch } });
  const choice = (key: "theme" | "lang", options: [string, string][]) => (
    <Select
      label={t(`share.${key}`)}
      options={[["", t("share.readers")], ...options]}
      value={shownLook[key]}
      onChange={(value) => chooseLook({ [key]: value })}
    />
  );
  const saveCopy = button(t("share.file"), "skewlab.html", async () => {
    const table = holdsTable ? await packTable(own.present) : undefined;
    return new Blob([await copyOpeningOn(keys, table)], { type: "text/html" });
  });

  return (
    <Dialog title={t("share")} size="wide" onClose={onClose}>
      {hasOwnTable && (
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
              value={title.value}
              onInput={({ currentTarget }) => title.set(currentTarget.value, "title")}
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
          <Checkbox
            label={t("present")}
            checked={shownLook.present !== ""}
            onChange={(isOn) => chooseLook({ present: isOn ? "1" : "" })}
          />
          {isFigure && <Parts parts={parts} onChange={(next) => choose({ parts: next })} />}
        </div>
        <div>
          <div class={isLocal ? "note buttons" : "buttons"}>
            <span>{t(isLocal ? "share.local" : "share.offline")}</span>
            {saveCopy}
          </div>
          {hasOwnTable && (
            <Checkbox label={t("share.withTable")} checked={holdsTable} onChange={setHoldsTable} />
          )}
          {holdsTable && <p class="note">{t("share.withTable.about")}</p>}
          {status}
          <h3>{t("share.link")}</h3>
          <Copyable label={t("share.link")} text={`${ownAddress}#${keys}`} rows={2} />
          <div class="host">
            <Select
              label={t("share.host")}
              options={Object.keys(SNIPPETS).map((id) => [id, t(`host.${id}`)])}
              value={host}
              onChange={(next) => choose({ host: next })}
            />
            <small>{isLocal && t(`host.${host}.local`)}</small>
          </div>
          <Copyable label={t("share.snippet")} text={SNIPPETS[host](embed)} rows={2} />
          {DECKS.includes(host) && <small>{t("share.clicker")}</small>}
          <EmbedPreview keys={joinKeys(previewed)} {...size} onHeight={setHeight} onWork={onWork} />
        </div>
      </div>
    </Dialog>
  );
}
