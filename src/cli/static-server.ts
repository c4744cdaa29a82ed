import { readFile, realpath } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';

const LOOPBACK = '127.0.0.1';

const CONTENT_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
  ['.map', 'application/json'],
  ['.webmanifest', 'application/manifest+json'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.ico', 'image/x-icon'],
  ['.woff2', 'font/woff2'],
]);

/** Serves the files under `folder` on loopback. Rejects with Node's error if it cannot listen. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  const root = await realpath(folder);
  const server = createServer((request, response) => void respond(root, request, response));
  await new Promise<void>((resolve, reject) => {
    server.once('error', reject).listen(port, LOOPBACK, resolve);
  });
  return server;
}

async function respond(root: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  response.setHeader('X-Content-Type-Options', 'nosniff');
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  const file = await readInside(root, request.url ?? '/');
  if (!file) {
    response.writeHead(404, { 'Content-Type': 'text/plain; charset=utf-8' }).end('Not found\n');
    return;
  }
  response.writeHead(200, {
    'Content-Type': CONTENT_TYPES.get(extname(file.path)) ?? 'application/octet-stream',
    'Content-Length': file.bytes.length,
    'Cache-Control': 'no-cache',
  });
  response.end(file.bytes);
}

/** Null for a malformed URL, a missing file, and any path or link that leads out of `root`. */
async function readInside(root: string, url: string): Promise<{ path: string; bytes: Buffer } | null> {
  try {
    const wanted = decodeURIComponent(url.replace(/[?#].*/, ''));
    const path = await realpath(join(root, wanted.endsWith('/') ? `${wanted}index.html` : wanted));
    return path.startsWith(root + sep) ? { path, bytes: await readFile(path) } : null;
  } catch {
    return null;
  }
}
