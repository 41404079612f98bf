// The service worker. The game is one file, so there is no mixture of versions to guard against:
// it is fetched anew on every visit, and the last copy serves when the network does not.
// The workshop is kept in the same way, but only for those who open it.

declare const self: ServiceWorkerGlobalScope;
declare const SITE_FILES: string[];

const PAGE = 'index.html';
const WORKSHOP = 'workshop.html';
const PATIENCE_MS = 3000;
const CACHE = `wickdelve ${self.registration.scope}`;

async function refresh(name: string): Promise<Response> {
  const fetched = await fetch(name, { cache: 'no-cache' });
  if (!fetched.ok) throw new Error(`${name}: ${fetched.status}`);
  // Some hosts redirect index.html to its folder, and a browser will not open a redirected response.
  // The copy keeps the host's headers, such as its security policy, but for those that describe the transfer.
  const headers = new Headers(fetched.headers);
  for (const header of ['Content-Encoding', 'Content-Length', 'Vary']) headers.delete(header);
  return new Response(await fetched.blob(), { headers });
}

async function keep(name: string, response: Response): Promise<void> {
  const copy = response.clone();
  await (await caches.open(CACHE)).put(name, copy);
}

async function keepAnew(name: string): Promise<void> {
  await keep(name, await refresh(name));
}

async function newestInTime(name: string, fresh: Promise<Response>): Promise<Response> {
  const kept = await caches.match(name, { cacheName: CACHE }).catch(() => undefined);
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

self.addEventListener('install', (event) => {
  event.waitUntil(Promise.all(SITE_FILES.filter((name) => !name.startsWith('workshop')).map(keepAnew)));
  void self.skipWaiting();
});

// From the workshop, which on a first visit has loaded before this worker could see it.
self.addEventListener('message', (event) => {
  event.waitUntil(keepAnew(WORKSHOP).catch(() => undefined));
});

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).replace(self.registration.scope, '') || PAGE;
  if (event.request.method !== 'GET' || !SITE_FILES.includes(name)) return;
  const fresh = refresh(name);
  event.waitUntil(fresh.then((response) => keep(name, response)).catch(() => undefined));
  event.respondWith(newestInTime(name, fresh));
});

export {};
