import type { Note } from "../../wasm/index";
import { noteText } from "../text/text";

export function Notes({ notes }: { notes: (Note | undefined)[] }) {
  const texts = new Set(notes.filter((note) => note !== undefined).map(noteText));
  return [...texts].map((text) => (
    <p key={text} class="note">
      {text}
    </p>
  ));
}
