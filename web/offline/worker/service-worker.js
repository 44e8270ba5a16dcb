// Serves the app from the device. A new version takes over once all its files have arrived and
// matched their hashes. That changes only what the next launch gets: an open page asks for its own
// files by their hashed names, and they are kept for as long as it may need them.
import { PrecacheController } from "workbox-precaching";
import { PREFIX } from "../../address.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const cacheName = `${PREFIX}files`;

const precache = new PrecacheController({ cacheName });
precache.addToCacheList(PRECACHE);

worker.addEventListener("install", (event) => {
  event.waitUntil(precache.install(event).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const url = address === scope ? `${scope}index.html` : address;
  const key = precache.getCacheKeyForURL(url);
  if (event.request.method !== "GET" || !(key || url.startsWith(`${scope}assets/`))) return;
  const saved = caches.match(key ?? url, { cacheName, ignoreVary: true }).catch(() => null);
  event.respondWith(saved.then((response) => response ?? fetch(event.request)));
});

worker.addEventListener("message", (event) => event.waitUntil(answer(event)));

/**
 * Tell a page, which has sent the name of its build, how things stand.
 * @param {ExtendableMessageEvent} event
 */
async function answer(event) {
  const page = /** @type {Client} */ (event.source);
  if (event.data === BUILD && (await isAlone(page))) await precache.activate(event);
  /** @type {OfflineReport} */
  const report = { build: BUILD, complete: await repair(event) };
  page.postMessage(report);
}

/**
 * Whether other versions' files can go: no other page may need them, and none are arriving.
 * @param {Client} page
 */
async function isAlone(page) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  return !installing && !waiting && pages.every(({ id }) => id === page.id);
}

/**
 * Fetch again whatever the browser, or another app on this origin, has deleted.
 * @param {ExtendableEvent} event
 */
async function repair(event) {
  const checks = [...precache.getURLsToCacheKeys()].map(async ([url, cacheKey]) => {
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    await Promise.all(precache.strategy.handleAll({ event, request: new Request(url), params }));
  });
  return (await Promise.allSettled(checks)).every(({ status }) => status === "fulfilled");
}
