// The one module that starts anything.
import "../kit/base.css";
import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { Features } from "../kit/feature";
import { isStarted, startInView } from "../kit/frame";
import { rememberSource } from "../kit/own-source";
import { followAddress } from "../state/address";
import { watchGestures } from "../state/document";
import { answerQueries } from "../state/engine/query";
import { followLook } from "../state/look";
import { App } from "./app";
import { features } from "./features";

/** The newest things that the page relies on. An older browser keeps the message of index.html. */
const isSupported =
  "WebAssembly" in window &&
  "OffscreenCanvas" in window &&
  "toWellFormed" in String.prototype &&
  CSS.supports("selector(:has(a))");

async function start(): Promise<void> {
  rememberSource();
  startInView();
  effect(() => (isStarted.value ? untracked(answerQueries) : undefined));
  watchGestures();
  for (const feature of features) feature.start?.();
  await followAddress();
  followLook();
  document.body.replaceChildren();
  render(
    <Features.Provider value={features}>
      <App />
    </Features.Provider>,
    document.body,
  );
}

if (isSupported) void start();
