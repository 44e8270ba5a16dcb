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
  event.waitUntil(Promise.all(saveAll(event)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const url = address === scope ? `${scope}index.html` : address;
  const key = precache.getCacheKeyForURL(url);
  if (event.request.method !== "GET" || !(key || url.startsWith(`${scope}assets/`))) return;
  const saved = caches.match(key ?? url, { cacheName, ignoreVary: true }).catch(() => null);
  event.respondWith(saved.then((response) => response ?? fetchMissing(event.request, url)));
});

worker.addEventListener("message", (event) => event.waitUntil(answer(event)));

/**
 * Tell a page, which has sent the name of its build, how things stand.
 * @param {ExtendableMessageEvent} event
 */
async function answer(event) {
  const page = /** @type {Client} */ (event.source);
  if (event.data === BUILD && (await isAlone(page))) await precache.activate(event);
  // The browser, or another app on this origin, may have deleted some files.
  const saves = await Promise.allSettled(saveAll(event));
  /** @type {OfflineReport} */
  const report = { build: BUILD, complete: saves.every(({ status }) => status === "fulfilled") };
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
 * Save each file that is not yet on the device, if it matches its hash.
 * @param {ExtendableEvent} event
 */
function saveAll(event) {
  return [...precache.getURLsToCacheKeys()].map(([url, cacheKey]) => {
    const integrity = precache.getIntegrityForCacheKey(cacheKey);
    const params = { cacheKey, integrity };
    return afreshIfBad((cache) => {
      const request = new Request(url, { integrity, cache });
      return Promise.all(precache.strategy.handleAll({ event, request, params }));
    });
  });
}

/**
 * Only an asset of this build can be checked: the host may by now have a newer page.
 * @param {Request} request
 * @param {string} url
 */
function fetchMissing(request, url) {
  const integrity = precache.getIntegrityForCacheKey(url);
  return integrity ? afreshIfBad((cache) => fetch(url, { integrity, cache })) : fetch(request);
}

/**
 * The HTTP cache saves a second download, but keeps a bad copy for as long as a good one.
 * @template T
 * @param {(cache: RequestCache) => Promise<T>} attempt
 */
function afreshIfBad(attempt) {
  return attempt("default").catch(() => attempt("reload"));
}
