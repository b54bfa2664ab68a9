// This service worker lets a score pad open without a connection. The build puts `VERSION` and `FILES` before it.
/* global VERSION, FILES, self, caches */
const CACHE = `pad-${VERSION}`;
const PAGE = '/pad';
/** A pub's network often neither answers nor fails. */
const TIMEOUT_MS = 3000;

async function fillCache() {
  await (await caches.open(CACHE)).addAll([PAGE, ...FILES]);
  await self.skipWaiting();
}

async function dropOlderCaches() {
  const older = (await caches.keys()).filter((name) => name.startsWith('pad-') && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

function stored(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

/** The server's page comes first, so that an upgrade shows at once. A proxy's error page counts as no answer. */
async function pageFor(request) {
  const fetched = fetch(request);
  const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const response = await Promise.race([fetched.catch(() => undefined), timeout]);
  return response && response.status < 500 ? response : ((await stored(PAGE)) ?? fetched);
}

self.addEventListener('install', (event) => event.waitUntil(fillCache()));
self.addEventListener('activate', (event) => event.waitUntil(dropOlderCaches()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.mode === 'navigate') event.respondWith(pageFor(request));
  else if (FILES.includes(pathname))
    event.respondWith(stored(pathname).then((file) => file ?? fetch(request)));
});
