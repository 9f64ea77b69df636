// A server as unhelpful as a course site: a sub-path, a wrong type for .wasm, and a strict policy.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";

/** `pages` holds the host's own pages by name, and `folders` the folders behind other first parts of a path. */
export async function startServer() {
  const pages = new Map();
  const folders = new Map([
    ["course", join(ROOT, "dist")],
    ["reveal", join(ROOT, "node_modules/reveal.js/dist")],
  ]);
  const server = createServer((request, response) => {
    const [, first, ...rest] = new URL(request.url, "http://127.0.0.1").pathname
      .replace(/\/$/, "/index.html")
      .split("/");
    const name = rest.join("/");
    const file = folders.has(first) && join(folders.get(first), name);
    const body = pages.get(name) ?? (file && existsSync(file) && readFileSync(file));
    response.writeHead(body ? 200 : 404, {
      "content-type": `${TYPES[extname(name)] ?? "text/plain"}; charset=utf-8`,
      ...(first === "course" && name === "index.html" && { "content-security-policy": POLICY }),
    });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    site: `${origin}/course/`,
    pages,
    folders,
    stop: () => server.close().closeAllConnections(),
  };
}
