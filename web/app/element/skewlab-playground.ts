// <skewlab-playground>: the single file in a sandboxed frame, which keeps the host's styles out and
// the user's own table in.
import type { FrameMessage, HostMessage, Work } from "../../../formats/embedding";

const script = document.currentScript as HTMLScriptElement | null;
const besideScript = new URL("skewlab.html", script?.src || document.baseURI).href;

const STYLE = `
  :host { display: block; }
  :host([hidden]) { display: none; }
  iframe { display: block; width: 100%; height: var(--skewlab-height, var(--fitted, 44rem)); border: 0; }`;

class SkewlabPlayground extends HTMLElement {
  static observedAttributes = ["scene", "src"];

  /** The detail of the latest result event. */
  result: unknown = null;

  readonly #frame = document.createElement("iframe");
  #scene: string | object = "";
  #port?: MessagePort;
  #turn = 0;
  /** A frame that is moved loads again, and is then given this back. */
  #work?: Work;

  constructor() {
    super();
    const style = new CSSStyleSheet();
    style.replaceSync(STYLE);
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [style];
    root.append(this.#frame);
    Object.assign(this.#frame, { loading: "lazy", allow: "fullscreen *; clipboard-write *" });
    this.#frame.sandbox.value =
      "allow-scripts allow-downloads allow-popups allow-popups-to-escape-sandbox";
    this.#frame.addEventListener("load", () => this.#connect());
  }

  /** The keys of a link, or a scene as `lab.run` takes it. */
  get scene(): string | object {
    return this.#scene;
  }

  set scene(scene: string | object | null | undefined) {
    this.#scene = scene ?? "";
    this.#turn++;
    this.#work = undefined;
    this.#port?.postMessage(this.#message);
  }

  get #message(): HostMessage {
    return { turn: this.#turn, scene: this.#scene, work: this.#work };
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    if (name === "scene") this.scene = value;
    else if (this.#frame.src) this.#load();
  }

  connectedCallback(): void {
    // A value that was set before this script ran hides the accessor.
    if (Object.hasOwn(this, "scene")) {
      const { scene } = this;
      Reflect.deleteProperty(this, "scene");
      this.scene = scene;
    }
    this.#frame.title = this.title || "Skewlab";
    addEventListener("message", this.#resize);
    if (!this.#frame.src) this.#load();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#resize);
    this.#port?.close();
  }

  /** With this, `moveBefore` leaves the frame running. */
  connectedMoveCallback(): void {}

  #load(): void {
    const link = typeof this.#scene === "string" ? this.#scene.replace(/^#/, "") : "";
    this.#frame.src = `${this.getAttribute("src") ?? besideScript}#${link}`;
  }

  #connect(): void {
    const { port1, port2 } = new MessageChannel();
    this.#port?.close();
    this.#port = port1;
    port1.onmessage = ({ data }: MessageEvent<FrameMessage>) => {
      if (data.turn !== this.#turn) return;
      if ("work" in data) {
        this.#work = data.work;
      } else {
        this.result = data.result;
        this.dispatchEvent(new CustomEvent("result", { detail: data.result, bubbles: true }));
      }
    };
    // A sandboxed frame has no origin to name.
    this.#frame.contentWindow?.postMessage({ type: "skewlab:connect", first: this.#message }, "*", [
      port2,
    ]);
  }

  readonly #resize = ({ source, data }: MessageEvent): void => {
    if (source !== this.#frame.contentWindow || data?.type !== "skewlab:height") return;
    this.#frame.style.setProperty("--fitted", `${Number(data.height)}px`);
  };
}

if (!customElements.get("skewlab-playground"))
  customElements.define("skewlab-playground", SkewlabPlayground);
