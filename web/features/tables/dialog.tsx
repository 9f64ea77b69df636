// Takes a file, reads it in a worker of its own, and shows what it found.
import "./tables.css";
import { proxy, type Remote, releaseProxy, transfer, wrap } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { SavedDocument } from "../../../formats/document";
import type { Choice } from "../../../formats/reading/guess";
import { checkSize, LIMITS, MOST_SCENE_MEGABYTES, noting } from "../../../formats/reading/limits";
import type { Preview } from "../../../formats/reading/reader";
import type { Format } from "../../../formats/reading/sheet";
import { isSceneFile, SCENE_HEAD } from "../../../formats/scene-file";
import type { Note } from "../../../wasm/index";
import { Dialog } from "../../kit/dialog";
import { hasFailedToLoad } from "../../kit/loading";
import { Notes } from "../../kit/notes";
import { t } from "../../kit/text/text";
import { openSaved } from "../../state/opening";
import { adoptTable } from "./adopt";
import { PreviewForm } from "./preview";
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
  found?: { preview: Preview; reader: Remote<Service> };
}

/** Read here, since in WebKit the worker of a page from disk can read no file. It rejects with a note. */
const bytesOf = (file: File): Promise<ArrayBuffer> =>
  noting(async () => {
    const isScene = isSceneFile(await file.slice(0, SCENE_HEAD).arrayBuffer());
    checkSize(file.size, isScene ? MOST_SCENE_MEGABYTES : LIMITS.megabytes);
    return file.arrayBuffer();
  });

function Chooser({ onFile }: Pick<Props, "onFile">) {
  return (
    <div class="chooser">
      <p>{t("table.invitation")}</p>
      <label>
        <b>{t("table.choose")}</b>
        <input type="file" onChange={(event) => onFile(event.currentTarget.files?.[0])} />
      </label>
      <textarea id="pasted" rows={2} aria-label={t("table.paste")} placeholder={t("table.paste")} />
      <small>{t("table.limits", LIMITS)}</small>
    </div>
  );
}

export function OpenDialog({ file, onFile, onClose }: Props) {
  const [said, say] = useState<{ file?: File; format: Format }>({ format: {} });
  const [{ share, error, found }, setReading] = useState<Reading>({});
  const format = JSON.stringify(said.file === file ? said.format : {});
  const name = file?.name ?? "";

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
        ? reader.read(transfer(bytes, [bytes]), JSON.parse(format), proxy(report))
        : undefined;
    };
    read().then((result) => {
      if (!result) return;
      if (!("link" in result)) return setReading({ found: { preview: result, reader } });
      openSaved(result);
      onClose();
    }, fail);
    return () => {
      // Ending the worker is what cancels, and what frees the file's text.
      isCurrent = false;
      worker.terminate();
      reader[releaseProxy]();
    };
  }, [file, format, onClose]);

  const take = (choice: Choice): void => {
    found?.reader.select(choice).then(
      (selection) => {
        adoptTable(name, found.preview.columns, choice, selection);
        onClose();
      },
      (note) => setReading({ found, error: { ...note, name } }),
    );
  };

  return (
    <Dialog title={t("table.title")} size={found ? "medium" : undefined} onClose={onClose}>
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
      {found && (
        <PreviewForm
          name={name}
          {...found}
          onFormat={(patch) => say({ file, format: { ...JSON.parse(format), ...patch } })}
          onTake={take}
        />
      )}
      {!found && share === undefined && <Chooser onFile={onFile} />}
    </Dialog>
  );
}
