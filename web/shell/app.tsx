import "./shell.css";
import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { busy } from "../engine/query";
import { Figure, parts } from "./figure";
import { Header } from "./header";
import { LinkNotice } from "./link-notice";
import { page } from "./page";
import { Playground } from "./playground";
import { pages, Slot } from "./registry";

export function App() {
  const main = useRef<HTMLElement>(null);
  // Set directly, so that it is true from the very moment that the scene changes.
  useSignalEffect(() => main.current?.setAttribute("aria-busy", String(busy.value)));

  const isFigure = !page.value && parts.items.length > 0;
  const Page = pages.find(({ id }) => id === page.value)?.Component ?? Playground;
  return (
    <>
      {!isFigure && <Header />}
      <main ref={main} aria-busy="true">
        <LinkNotice />
        <Slot name="banner" />
        {isFigure ? <Figure parts={parts.items} /> : <Page />}
      </main>
    </>
  );
}
