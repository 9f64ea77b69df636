// Hands the user a file, or its text where a page may not.
import "./saving.css";
import { useRef, useState } from "preact/hooks";
import type { Note } from "../../wasm/index";
import { isFramed } from "./frame";
import { Notes } from "./notes";
import { t } from "./text/text";

const LONGEST_TEXT = 3e6;

/** Lets the page breathe between the parts of a large file. */
export async function eachPart(
  parts: Iterable<string>,
  take: (part: string) => void,
): Promise<void> {
  let rested = performance.now();
  for (const part of parts) {
    take(part);
    if (performance.now() - rested < 20) continue;
    await new Promise((resume) => setTimeout(resume));
    rested = performance.now();
  }
}

export async function blobOf(parts: Iterable<string>, type = "text/csv"): Promise<Blob> {
  const blobs: Blob[] = [];
  await eachPart(parts, (part) => blobs.push(new Blob([part])));
  return new Blob(blobs, { type });
}

export function Copyable({ label, text, rows }: { label: string; text: string; rows: number }) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text: "", message: "" });
  const copy = async (): Promise<void> => {
    area.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: "copy.done" });
    } catch {
      setOutcome({ text, message: "copy.blocked" });
    }
  };
  return (
    <div class="copyable">
      <textarea ref={area} readOnly rows={rows} aria-label={label} value={text} />
      <button type="button" onClick={copy}>
        {t("copy")}
      </button>
      <small role="status">{outcome.text === text && outcome.message && t(outcome.message)}</small>
    </div>
  );
}

interface State {
  isWorking?: boolean;
  error?: Note;
  /** A frame cannot tell whether its download was let through. */
  fallback?: { name: string; text?: string };
}

export function useSaving() {
  const [{ isWorking, error, fallback }, setState] = useState<State>({});
  const save = async (name: string, make: () => Blob | Promise<Blob>): Promise<void> => {
    setState({ isWorking: true });
    try {
      const blob = await make();
      const href = URL.createObjectURL(blob);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      const isText = !/png|zip|sheet/.test(blob.type) && blob.size < LONGEST_TEXT;
      setState(
        isFramed() ? { fallback: { name, text: isText ? await blob.text() : undefined } } : {},
      );
    } catch (cause) {
      const { code = "internal", message } = cause as Note;
      setState({ error: { what: message, ...(cause as Note), code, message } });
    }
  };
  return {
    button: (
      label: string,
      name: string,
      make: () => Blob | Promise<Blob>,
      description?: string,
    ) => (
      <button type="button" aria-label={description} onClick={() => isWorking || save(name, make)}>
        {label}
      </button>
    ),
    status: (
      <div role="status">
        {isWorking && t("export.working")}
        <Notes notes={[error]} />
        {fallback && (
          <p class="note">
            {t(fallback.text ? "download.blocked" : "download.blocked.binary", fallback)}
          </p>
        )}
        {fallback?.text && <Copyable label={fallback.name} text={fallback.text} rows={5} />}
      </div>
    ),
  };
}
