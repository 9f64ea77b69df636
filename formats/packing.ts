// Files that travel inside a script or a page, as gzip in base64.

/** Takes a data address too. */
export function gunzipped(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64.slice(base64.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

export async function gzipped(file: Blob): Promise<string> {
  const stream = file.stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
