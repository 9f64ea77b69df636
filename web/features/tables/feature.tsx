import { signal } from "@preact/signals";
import type { Feature } from "../../kit/feature";
import { onDemand } from "../../kit/loading";
import { t } from "../../kit/text/text";
import { PastedFile } from "./pasted";

/** The dialog is open while this is not null. */
const opening = signal<{ file?: File } | null>(null);

const OpenDialog = onDemand(async () => (await import("./dialog")).OpenDialog);
const TableControls = onDemand(async () => (await import("./controls")).TableControls);
const TableChoice = onDemand(async () => (await import("./rechoose")).TableChoice);

function open(file?: File): void {
  opening.value = { file };
}

function close(): void {
  opening.value = null;
}

/** Only the full playground takes files, not a figure or a lesson in someone's page. */
const takesFiles = (): boolean => document.querySelector(".header") !== null;

function acceptFiles(): void {
  addEventListener("dragover", (event) => {
    if (takesFiles() && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !takesFiles()) return;
    event.preventDefault();
    open(file);
  });
  addEventListener("paste", (event) => {
    const isTyping = (event.target as Element).matches?.("textarea:not(#pasted), input:read-write");
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // A spreadsheet puts a picture of the cells beside their text.
    const file = /\S\s*[\r\n]\s*\S/.test(text)
      ? new PastedFile(text)
      : event.clipboardData?.files[0];
    if (isTyping || !file || !takesFiles()) return;
    event.preventDefault();
    open(file);
  });
}

const OpenButton = () => (
  <button type="button" onClick={() => open()}>
    {t("table.open")}
  </button>
);

export const tablesFeature: Feature = {
  slots: {
    header: [OpenButton],
    banner: [
      () => opening.value && <OpenDialog file={opening.value.file} onFile={open} onClose={close} />,
    ],
    table: [TableControls, TableChoice],
  },
  start: acceptFiles,
};
