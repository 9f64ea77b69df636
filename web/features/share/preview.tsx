import { useEffect, useRef, useState } from "preact/hooks";
import type { FrameMessage, HostMessage, Work } from "../../../formats/embedding";
import { PREVIEW_FRAME } from "../../kit/frame";
import { copyOpeningOn, isSingleFile } from "../../kit/own-source";
import { useWidth } from "../../kit/size";
import { t } from "../../kit/text/text";

interface Props {
  keys: string;
  /** The frame is laid out at this size, and scaled to fit. */
  width: number;
  height: number;
  onHeight(height: number): void;
  /** The user has changed something inside the preview. */
  onWork(work: Work): void;
}

/** The embed itself, in a frame. */
export function EmbedPreview({ keys, width, height, onHeight, onWork }: Props) {
  const [holder, frame] = [useRef<HTMLDivElement>(null), useRef<HTMLIFrameElement>(null)];
  const [firstKeys] = useState(keys);
  const scale = Math.min(1, useWidth(holder) / width);
  /** `keys` are those that the frame has, or is about to. */
  const channel = useRef({ keys, turn: 0, port: undefined as MessagePort | undefined }).current;

  useEffect(() => {
    if (keys === channel.keys) return;
    channel.keys = keys;
    channel.port?.postMessage({ turn: ++channel.turn, scene: keys } satisfies HostMessage);
  }, [keys, channel]);
  useEffect(() => {
    const element = frame.current as HTMLIFrameElement;
    const resize = ({ source, data }: MessageEvent): void => {
      if (source === element.contentWindow && data?.type === "skewlab:height")
        onHeight(data.height);
    };
    const connect = (): void => {
      const { port1, port2 } = new MessageChannel();
      const first: HostMessage = { turn: channel.turn, scene: channel.keys };
      element.contentWindow?.postMessage({ type: "skewlab:connect", first }, "*", [port2]);
      channel.port = port1;
      port1.onmessage = ({ data }: MessageEvent<FrameMessage>) => {
        // The frame's own words for what it was given are no news.
        if (data.turn !== channel.turn || !("work" in data) || data.work.isAsGiven) return;
        channel.keys = data.work.shortLink;
        onWork(data.work);
      };
    };
    addEventListener("message", resize);
    element.addEventListener("load", connect);
    if (isSingleFile)
      void copyOpeningOn(firstKeys).then((srcdoc) => Object.assign(element, { srcdoc }));
    else element.src = `${location.pathname}?preview#${firstKeys}`;
    return () => removeEventListener("message", resize);
  }, [firstKeys, channel, onHeight, onWork]);

  return (
    <div
      ref={holder}
      class="embed-preview"
      style={{ aspectRatio: `${width} / ${height}`, maxWidth: `${width}px` }}
    >
      <iframe
        ref={frame}
        name={PREVIEW_FRAME}
        title={t("share.preview")}
        width={width}
        height={height}
        style={{ scale }}
      />
    </div>
  );
}
