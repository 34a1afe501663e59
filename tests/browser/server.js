// A host on loopback that does as little as any could: a sub-path, and no header that it can avoid.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Serves a folder, and any bytes that are put into `extras` by name. */
export async function serve(folder) {
  const extras = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const read = () => readFile(join(folder, name)).catch(() => undefined);
    const body = pathname.startsWith(SUB_PATH) ? (extras.get(name) ?? (await read())) : undefined;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, extras };
}
