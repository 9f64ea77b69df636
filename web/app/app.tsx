import "./app.css";
import { effect, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pages, Slot } from "../kit/feature";
import { isFramed, isStarted } from "../kit/frame";
import { busy } from "../state/engine/query";
import { lesson, page, title } from "../state/place";
import { Figure, OpenInPlayground, parts } from "./figure";
import { Header } from "./header";
import { LinkNotice } from "./notices";
import { Playground } from "./playground";

export function App() {
  const main = useRef<HTMLElement>(null);
  // Set directly, so that it is true from the very moment that the scene changes.
  useLayoutEffect(
    () => effect(() => main.current?.setAttribute("aria-busy", String(busy.value))),
    [],
  );
  useSignalEffect(() => {
    document.title = title.value ? `${title.value} · Skewlab` : "Skewlab";
  });

  const isFigure = !page.value && parts.items.length > 0;
  const standsAlone = isFigure || (isFramed && lesson.value !== "");
  const Page = pages.find(({ id }) => id === page.value)?.Component ?? Playground;
  return (
    <>
      {!standsAlone && <Header />}
      <main ref={main} class={standsAlone ? "fitted" : undefined}>
        <LinkNotice />
        <Slot name="banner" />
        {isFigure && (
          <h1 class={title.value ? "figure-title" : "hidden-visually"}>
            {title.value || "Skewlab"}
          </h1>
        )}
        {isStarted.value && (isFigure ? <Figure parts={parts.items} /> : <Page />)}
        {isStarted.value && isFigure && <OpenInPlayground />}
      </main>
    </>
  );
}
