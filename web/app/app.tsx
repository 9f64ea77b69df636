import "./app.css";
import { computed, useSignalEffect } from "@preact/signals";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Features, Slot } from "../kit/feature";
import { isStarted } from "../kit/frame";
import { isLoading } from "../kit/loading";
import { isFitting } from "../kit/size";
import { active } from "../state/document";
import { busy } from "../state/engine/query";
import { title } from "../state/keys";
import { standsAlone } from "../state/opening";
import { page } from "../state/place";
import { Header } from "./header";
import { LinkNotice, LoadNotice } from "./notices";
import { Playground } from "./playground";
import { Progress } from "./progress";

const isBusy = computed(() => !isStarted.value || isLoading.value || busy.value || isFitting.value);

export function App() {
  const main = useRef<HTMLElement>(null);
  // Set directly, so that it is true from the very moment that the scene changes.
  useLayoutEffect(
    () => isBusy.subscribe((is) => main.current?.setAttribute("aria-busy", String(is))),
    [],
  );
  useSignalEffect(() => {
    document.title = title.value ? `${title.value} · Skewlab` : "Skewlab";
  });
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);

  const isFigure = standsAlone.value && !page.value;
  const Page =
    useContext(Features).find(({ pages }) => pages?.[page.value])?.pages?.[page.value] ??
    Playground;
  return (
    <>
      {!standsAlone.value && <Header />}
      <main ref={main} class={standsAlone.value ? "fitted" : undefined}>
        <LoadNotice />
        <LinkNotice />
        <Slot name="banner" />
        {isFigure && (
          <h1 class={title.value ? "figure-title" : "hidden-visually"}>
            {title.value || "Skewlab"}
          </h1>
        )}
        {isStarted.value && (isFigure ? <Slot name="figure" /> : <Page />)}
        <Progress />
      </main>
    </>
  );
}

function undoByKey(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches("textarea, input:read-write");
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  active.peek()[event.shiftKey ? "redo" : "undo"]();
}
