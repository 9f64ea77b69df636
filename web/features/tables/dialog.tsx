// Takes a file, reads it in a worker of its own, and shows what it found.
import "./tables.css";
import { proxy, releaseProxy, transfer, wrap } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SavedDocument } from "../../../formats/document";
import type { Format } from "../../../formats/reading/gather";
import { checkSize, LIMITS, MOST_SCENE_MEGABYTES, noting } from "../../../formats/reading/limits";
import type { Preview } from "../../../formats/reading/reader";
import { isSceneFile, SCENE_HEAD } from "../../../formats/scene-file";
import type { Note } from "../../../wasm/index";
import { Dialog } from "../../kit/dialog";
import { hasFailedToLoad } from "../../kit/loading";
import { Notes } from "../../kit/notes";
import { rich, t } from "../../kit/text/text";
import { openSaved } from "../../state/opening";
import { adoptTable, named } from "./adopt";
import { ChoiceForm } from "./choice-form";
import { FormatControls, ReadingNotes } from "./format-controls";
import { PastedFile } from "./pasted";
import type { Service } from "./reader-worker";
import ReaderWorker from "./reader-worker?worker";

interface Props {
  file?: File;
  onFile(file?: File): void;
  onClose(): void;
}

interface Reading {
  share?: number;
  error?: Note;
  preview?: Preview;
}

/** Read here, since in WebKit the worker of a page from disk can read no file. It rejects with a note. */
const bytesOf = (file: File): Promise<ArrayBuffer> =>
  noting(async () => {
    const isScene = isSceneFile(await file.slice(0, SCENE_HEAD).arrayBuffer());
    checkSize(file.size, isScene ? MOST_SCENE_MEGABYTES : LIMITS.megabytes);
    return file.arrayBuffer();
  });

function Chooser({ onFile }: Pick<Props, "onFile">) {
  const [text, setText] = useState("");
  return (
    <div class="chooser">
      <p>{t("table.invitation")}</p>
      <label>
        <b>{t("table.choose")}</b>
        <input type="file" onChange={(event) => onFile(event.currentTarget.files?.[0])} />
      </label>
      <textarea
        id="pasted"
        rows={2}
        aria-label={t("table.paste")}
        placeholder={t("table.paste")}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {text.trim() && (
        <button type="button" onClick={() => onFile(new PastedFile(text))}>
          {t("table.send")}
        </button>
      )}
      <small>{t("table.limits", LIMITS)}</small>
    </div>
  );
}

export function OpenDialog({ file, onFile, onClose }: Props) {
  const [said, say] = useState<{ file?: File; format: Format }>({ format: {} });
  const [{ share, error, preview }, setReading] = useState<Reading>({});
  const format = JSON.stringify(said.file === file ? said.format : {});
  const name = file?.name ?? "";
  // When a choice of format fails, the controls of the last reading stay, so that it can be taken back.
  const last = useRef<{ file?: File; preview?: Preview }>({});
  if (preview || last.current.file !== file) last.current = { file, preview };

  useEffect(() => {
    setReading(file ? { share: 0 } : {});
    if (!file) return;
    const worker = new ReaderWorker();
    const reader = wrap<Service>(worker);
    const fail = (note: Note): void => setReading({ error: { ...note, name: file.name } });
    // A script that could not be fetched gives no message.
    worker.onerror = ({ message }) => {
      if (!message) hasFailedToLoad.value = true;
      fail({ code: message ? "unreadable-file" : "not-loaded", message, cause: message });
    };
    const report = (done: number): void =>
      setReading((now) => (now.share === undefined ? now : { share: done }));
    let isCurrent = true;
    const read = async (): Promise<Preview | SavedDocument | undefined> => {
      const bytes = await bytesOf(file);
      return isCurrent
        ? reader.read(
            transfer(bytes, [bytes]),
            { ...(file instanceof PastedFile && { encoding: "utf-8" }), ...JSON.parse(format) },
            proxy(report),
          )
        : undefined;
    };
    read().then((result) => {
      if (!result) return;
      // Ending the worker is what frees the file's text.
      worker.terminate();
      if (!("link" in result))
        return setReading({ preview: { ...result, sheet: named(result.sheet) } });
      openSaved(result);
      onClose();
    }, fail);
    return () => {
      // Ending the worker is what cancels.
      isCurrent = false;
      worker.terminate();
      reader[releaseProxy]();
    };
  }, [file, format, onClose]);

  const formatControls = last.current.preview && (
    <FormatControls
      preview={last.current.preview}
      format={JSON.parse(format)}
      hasEncoding={!(file instanceof PastedFile)}
      onFormat={(patch) => say({ file, format: { ...JSON.parse(format), ...patch } })}
    />
  );

  return (
    <Dialog title={t("table.title")} size={preview ? "medium" : undefined} onClose={onClose}>
      <div role="alert">
        <Notes notes={[error]} />
      </div>
      {share !== undefined && (
        <p class="reading">
          <label>
            {t("table.reading", { name })} <progress {...(share > 0 && { value: share })} />
          </label>
          <button type="button" onClick={() => onFile()}>
            {t("cancel")}
          </button>
        </p>
      )}
      {preview && (
        <ChoiceForm
          sheet={preview.sheet}
          first={preview.guess}
          lead={
            <p>
              {rich("table.read", {
                rows: preview.sheet.fileRows.length,
                columns: preview.sheet.columns.filter(({ kind }) => kind !== "empty").length,
                name,
              })}{" "}
              {preview.titleRows > 0 && t("table.skipped", { count: preview.titleRows })}
            </p>
          }
          controls={formatControls}
          notes={<ReadingNotes preview={preview} />}
          isBlocked={preview.ambiguous !== undefined}
          onTake={(choice) => {
            adoptTable(name, preview.sheet, choice);
            onClose();
          }}
        />
      )}
      {error && formatControls && <div class="figure-controls">{formatControls}</div>}
      {!preview && share === undefined && <Chooser onFile={onFile} />}
    </Dialog>
  );
}
