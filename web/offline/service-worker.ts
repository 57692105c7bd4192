// Keeps a whole release for use without a network. With one, the page is always the newest.
import { matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkOnly } from "workbox-strategies";

/** Supplied by the build. A chunk has no revision, since its name has a hash. Python is kept once it has been used. */
declare const release: { files: { url: string; revision: string | null }[]; python: string[] };

// The DOM's types and a worker's cannot be in one project.
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: { waitUntil(work: Promise<unknown>): void }) => void): void;
};

const { scope } = self.registration;
const PYTHON = `python ${scope}`;
const EARLIER_CHUNKS = `earlier chunks ${scope}`;
const PATIENCE_SECONDS = 3;

const pathOf = ({ origin, pathname }: URL): string => (origin + pathname).replace(scope, "") || "index.html";
const changing = new Set(release.files.filter(({ revision }) => revision).map(({ url }) => url));

/** A page of the last release may still be open, and will want chunks that the server no longer has. */
async function keepEarlierChunks(): Promise<void> {
  await caches.delete(EARLIER_CHUNKS);
  const name = (await caches.keys()).find((name) => name.includes("precache") && name.endsWith(scope));
  if (!name) return;
  const [present, earlier] = await Promise.all([caches.open(name), caches.open(EARLIER_CHUNKS)]);
  for (const request of await present.keys()) {
    const response = new URL(request.url).search ? undefined : await present.match(request);
    if (response) await earlier.put(request, response);
  }
}

async function dropOlderPython(): Promise<void> {
  const cache = await caches.open(PYTHON);
  for (const request of await cache.keys()) {
    if (!release.python.includes(pathOf(new URL(request.url)))) await cache.delete(request);
  }
}

self.addEventListener("install", (event) => event.waitUntil(keepEarlierChunks().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(Promise.all([dropOlderPython(), self.clients.claim()])));
precache(release.files);

registerRoute(({ url }) => release.python.includes(pathOf(url)), new CacheFirst({ cacheName: PYTHON }));
registerRoute(
  ({ url }) => changing.has(pathOf(url)),
  new NetworkOnly({
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [{ handlerDidError: ({ request }) => matchPrecache(pathOf(new URL(request.url))) }],
  }),
);
registerRoute(
  ({ url }) => /^(app|element)\//.test(pathOf(url)),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);
