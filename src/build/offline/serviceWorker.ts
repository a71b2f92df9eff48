// Keeps the whole site on the device. A version is used only once all of it has arrived. It then
// serves each page that is opened, while a page that is already open keeps its own version's files.
import {
  HASHED_FOLDER,
  NOT_FOUND_PAGE,
  OUT_OF_SPACE,
  OWN_SERVER_HEADER,
} from '#platform/offlineNames.ts';

/** The build fills these in. A page is listed by its folder. */
declare const VERSION: string;
declare const FILES: readonly string[];

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response> | Response): void;
}

/** TypeScript's types for a worker cannot stand beside the DOM's. */
const worker = self as unknown as {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<{ id: string }[]> };
  fetch: Window['fetch'];
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Two copies of the site on one host share its caches, so each names its own. */
const PREFIX = `nim-and-hex ${scope} `;
const CACHE = PREFIX + VERSION;
/** A note in the cache of the versions that this one replaced, and the pages then open. */
const HANDOVER = `${scope}.handover`;
const DOWNLOADS_AT_ONCE = 4;
const MOST_MS_TO_ANSWER = 1500;

const kept = (file: string): Promise<Response | undefined> =>
  caches.match(scope + file, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
const keptByAnyVersion = (file: string): Promise<Response | undefined> =>
  caches.match(scope + file, { ignoreVary: true }).catch(() => undefined);

async function download(file: string): Promise<Response> {
  const isHashed = file.startsWith(HASHED_FOLDER);
  const earlier = isHashed && (await keptByAnyVersion(file));
  if (earlier) return earlier;

  const response = await worker.fetch(scope + file, { cache: isHashed ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`${file} is missing from the host.`);
  if (!response.headers.get('Content-Type')?.includes('text/html')) return response;
  // A host that is half way through an upload has pages of two versions.
  const html = await response.text();
  if (isHashed || !html.includes(VERSION)) throw new Error(`${file} is of another version.`);
  // A kept page is shown when the server is away, and then there is no room.
  return new Response(html.replace(/<meta name="room"[^>]*>/, ''), { headers: response.headers });
}

/** What has arrived stays, so an attempt that is cut off goes on at the next visit. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  const waiting = FILES.values();
  async function keepNext(): Promise<void> {
    for (const file of waiting) {
      if (!(await kept(file))) await cache.put(scope + file, await download(file));
    }
  }
  const endings = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, keepNext));
  const faults = endings.flatMap((ending) =>
    ending.status === 'rejected' ? [ending.reason as Error] : [],
  );
  if (faults.length === 0) return worker.skipWaiting();
  if (faults.some(({ name }) => name === 'QuotaExceededError')) {
    // Emptied first, since a deleted cache takes up space for as long as we hold it.
    await Promise.all((await cache.keys()).map((request) => cache.delete(request)));
    await caches.delete(CACHE);
    new BroadcastChannel(OUT_OF_SPACE + scope).postMessage(null);
  }
  throw faults[0];
}

async function openPages(): Promise<string[]> {
  return (await worker.clients.matchAll()).map(({ id }) => id);
}

async function takeOver(): Promise<void> {
  await worker.clients.claim();
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const note = JSON.stringify({ earlier, pages: await openPages() });
  await (await caches.open(CACHE)).put(HANDOVER, new Response(note));
}

async function forgetEarlierVersions(): Promise<void> {
  const cache = await caches.open(CACHE);
  const note = await cache.match(HANDOVER);
  if (!note || worker.registration.installing || worker.registration.waiting) return;
  const { earlier, pages } = (await note.json()) as { earlier: string[]; pages: string[] };
  if ((await openPages()).some((id) => pages.includes(id))) return;
  await Promise.all([...earlier.map((name) => caches.delete(name)), cache.delete(HANDOVER)]);
}

async function page(file: string, request: Request): Promise<Response> {
  const copy = await kept(file);
  // The command's own server is asked first, since only it knows the room's address.
  if (copy && !copy.headers.has(OWN_SERVER_HEADER)) return copy;
  try {
    const asked = worker.fetch(request);
    if (!copy) return await asked;
    const late = new Promise<Response>((resolve) => setTimeout(resolve, MOST_MS_TO_ANSWER, copy));
    return await Promise.race([asked.then((fresh) => (fresh.ok ? fresh : copy)), late]);
  } catch {
    if (copy) return copy;
    const notFound = await kept(NOT_FOUND_PAGE);
    if (!notFound) return Response.error();
    return new Response(notFound.body, { status: 404, headers: notFound.headers });
  }
}

async function asset(file: string, request: Request): Promise<Response> {
  const copy = await (file.startsWith(HASHED_FOLDER) ? keptByAnyVersion(file) : kept(file));
  return copy ?? worker.fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  const path = origin + pathname;
  if (request.method !== 'GET' || !path.startsWith(scope)) return;
  const file = path.slice(scope.length).replace(/(^|\/)index\.html$/, '$1');

  if (FILES.includes(`${file}/`)) {
    event.respondWith(Response.redirect(`${path}/${search}`));
  } else if (request.mode === 'navigate') {
    event.respondWith(page(file, request));
    event.waitUntil(forgetEarlierVersions());
  } else if (file.startsWith(HASHED_FOLDER) || FILES.includes(file)) {
    event.respondWith(asset(file, request));
  }
});
