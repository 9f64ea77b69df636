import { useEffect, useRef, useState } from "preact/hooks";
import { copyOpeningOn, isSingleFile } from "../../kit/own-source";
import { useWidth } from "../../kit/size";
import { t } from "../../kit/text/text";

interface Props {
  keys: string;
  /** The frame is laid out at this size, and scaled to fit. */
  width: number;
  height: number;
  onHeight(height: number): void;
}

/** The embed itself, in a frame. */
export function Preview({ keys, width, height, onHeight }: Props) {
  const [holder, frame] = [useRef<HTMLDivElement>(null), useRef<HTMLIFrameElement>(null)];
  const [port, setPort] = useState<MessagePort>();
  const [firstKeys] = useState(keys);
  const scale = Math.min(1, useWidth(holder) / width);

  useEffect(() => port?.postMessage(keys), [port, keys]);
  useEffect(() => {
    const element = frame.current as HTMLIFrameElement;
    const resize = ({ source, data }: MessageEvent): void => {
      if (source === element.contentWindow && data?.type === "skewlab:height")
        onHeight(data.height);
    };
    const connect = (): void => {
      const { port1, port2 } = new MessageChannel();
      element.contentWindow?.postMessage({ type: "skewlab:connect" }, "*", [port2]);
      setPort(port1);
    };
    addEventListener("message", resize);
    element.addEventListener("load", connect);
    if (isSingleFile)
      void copyOpeningOn(firstKeys).then((srcdoc) => Object.assign(element, { srcdoc }));
    else element.src = `${location.pathname}?preview#${firstKeys}`;
    return () => removeEventListener("message", resize);
  }, [firstKeys, onHeight]);

  return (
    <div ref={holder} class="embed-preview" style={{ height: `${height * scale}px` }}>
      <iframe
        ref={frame}
        title={t("share.preview")}
        width={width}
        height={height}
        style={{ scale }}
      />
    </div>
  );
}
