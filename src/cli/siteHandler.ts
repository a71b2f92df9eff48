// Answers requests with the built site's files, compressed, and tells each page the room's address.
import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import {
  HASHED_FOLDER,
  NOT_FOUND_PAGE,
  OWN_SERVER_HEADER,
  withMeta,
} from '#platform/offlineNames.ts';
import { requireSite } from './requireSite.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html;charset=utf-8',
  '.css': 'text/css;charset=utf-8',
  '.js': 'text/javascript;charset=utf-8',
  '.txt': 'text/plain;charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
  '.zip': 'application/zip',
};

interface Prepared {
  /** What it was made from. */
  readonly source: string;
  readonly plain: Buffer;
  readonly gzipped: Buffer | undefined;
  readonly tag: string;
}

export function siteHandler(
  siteFolder: string,
  roomAt: (port: number) => string | undefined,
): RequestListener {
  requireSite(siteFolder);
  const inside = realpathSync(siteFolder) + sep;
  const prepared = new Map<string, Prepared>();

  /** Looks at the disk for each request, so that a rebuild does not strand the server. */
  function find(path: string): string | undefined {
    try {
      const decoded = decodeURIComponent(path);
      if (/[\\/]\./.test(decoded)) return undefined;
      const file = realpathSync(join(inside, decoded));
      return file.startsWith(inside) && statSync(file).isFile() ? file : undefined;
    } catch {
      return undefined;
    }
  }

  function prepare(file: string, port: number): Prepared {
    const room = extname(file) === '.html' ? roomAt(port) : undefined;
    const source = `${statSync(file).mtimeMs} ${room}`;
    const earlier = prepared.get(file);
    if (earlier?.source === source) return earlier;

    const bytes = readFileSync(file);
    const plain = room ? Buffer.from(withMeta(bytes.toString(), 'room', room)) : bytes;
    const gzipped = /\.(png|woff2|zip)$/.test(file) ? undefined : gzipSync(plain);
    const tag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`;
    prepared.set(file, { source, plain, gzipped, tag });
    return { source, plain, gzipped, tag };
  }

  function send(
    request: IncomingMessage,
    response: ServerResponse,
    file: string,
    status = 200,
  ): void {
    const { plain, gzipped, tag } = prepare(file, request.socket.localPort ?? 0);
    const body = (request.headers['accept-encoding']?.includes('gzip') && gzipped) || plain;
    const isUnchanged = status === 200 && request.headers['if-none-match'] === tag;
    const isHashed = file.startsWith(join(inside, HASHED_FOLDER));
    response.writeHead(isUnchanged ? 304 : status, {
      'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream',
      'Content-Length': body.length,
      ...(body === gzipped && { 'Content-Encoding': 'gzip' }),
      'Cache-Control': isHashed ? 'max-age=31536000, immutable' : 'no-cache',
      // An embed in a sandboxed frame has no origin, so its scripts and fonts need this.
      ...(isHashed && { 'Access-Control-Allow-Origin': '*' }),
      ETag: tag,
      Vary: 'Accept-Encoding',
      [OWN_SERVER_HEADER]: '1',
    });
    response.end(isUnchanged ? undefined : body);
  }

  function answer(request: IncomingMessage, response: ServerResponse): void {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    const [, path = '', query = ''] = /^([^?]*)(.*)$/s.exec(request.url ?? '') ?? [];
    const file = find(path.endsWith('/') ? `${path}index.html` : path);
    if (file) return send(request, response, file);
    if (!find(`${path}/index.html`)) {
      return send(request, response, join(inside, NOT_FOUND_PAGE), 404);
    }
    // A page's links are relative, so its address must end in a slash.
    response.writeHead(301, { Location: `./${path.split('/').at(-1)}/${query}` }).end();
  }

  return (request, response) => {
    try {
      answer(request, response);
    } catch {
      response.writeHead(503, { 'Content-Type': TYPES['.txt'] });
      response.end('The site’s files cannot be read. If it is being rebuilt, try again shortly.');
    }
  };
}
