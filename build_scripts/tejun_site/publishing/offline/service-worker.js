// Serves one release of the site from the reader's own copy. The build puts `release` above this.
// A release is installed whole or not at all, and takes over only when no page of the last is left.
/**
 * @typedef {{name: string, files: Record<string, [digest: string, bytes: number]>}} Release
 * @typedef {Event & {waitUntil(work: Promise<unknown>): void, data: unknown, request: Request,
 *   clientId: string, respondWith(response: Promise<Response> | Response): void}} WorkerEvent
 * @typedef {{release: Release, registration: ServiceWorkerRegistration, skipWaiting(): Promise<void>,
 *   addEventListener(type: string, listener: (event: WorkerEvent) => void): void,
 *   clients: {claim(): Promise<void>, get(id: string): Promise<{url: string} | undefined>,
 *     matchAll(options: object): Promise<{url: string}[]>}}} Scope
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));
const DOWNLOADS_AT_ONCE = 6;
const home = scope.registration.scope;
const listed = new Map(Object.entries(scope.release.files));
// Sites on one host share its storage, so each has names of its own. The page knows this one too.
const family = `tejun-offline ${home} `;
const cacheName = family + scope.release.name;
const channel = new BroadcastChannel(family);
const cancelled = new AbortController();

/** A file is stored by its content, once for all its names. @param {string} name */
const keyOf = (name) => `${home}${listed.get(name)?.[0]}.${name.split(".").pop()}`;

/** The name in the site that an address stands for. @param {string} address */
function nameAt(address) {
  const [path] = address.split(/[?#]/);
  try {
    const name = path.startsWith(home) ? decodeURIComponent(path.slice(home.length)) : "..";
    return name.replace(/(^|\/)$/, "$1index.html");
  } catch {
    return "..";
  }
}

/** @param {string} name @param {ArrayBuffer} body */
async function isOfThisRelease(name, body) {
  const [digest] = listed.get(name) ?? [""];
  if (name.endsWith(".html") && new TextDecoder().decode(body).includes(digest)) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(digest);
}

/** The browser may have it already, or may have an older one. @param {string} name */
async function downloaded(name) {
  const path = name.replace(/(^|\/)index\.html$/, "$1").split("/");
  const address = home + path.map(encodeURIComponent).join("/");
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(address, { cache, signal: cancelled.signal });
    const body = await response.arrayBuffer();
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    if (response.ok && (await isOfThisRelease(name, body))) return new Response(body, { headers });
  }
  throw new Error(`${address} is missing, or of another release`);
}

/** What an earlier release or a broken-off try has stored is not downloaded again. */
async function keepAll() {
  const cache = await caches.open(cacheName);
  const wanted = [...new Map([...listed.keys()].map((name) => [keyOf(name), name]))];
  const sizeOf = (/** @type {string} */ name) => listed.get(name)?.[1] ?? 0;
  const total = wanted.reduce((sum, [, name]) => sum + sizeOf(name), 0);
  let done = 0;
  async function keepSome() {
    for (let next = wanted.pop(); next; next = wanted.pop()) {
      const [key, name] = next;
      await cache.put(key, (await caches.match(key)) ?? (await downloaded(name)));
      cancelled.signal.throwIfAborted();
      done += sizeOf(name);
      channel.postMessage({ share: done / total });
    }
  }
  try {
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, keepSome));
    if (!(await caches.has(cacheName))) throw new Error("The copy was removed meanwhile");
  } catch (error) {
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    // A full store would leave no room for saved games.
    if (isFull || cancelled.signal.aborted) await caches.delete(cacheName);
    if (!cancelled.signal.aborted) channel.postMessage({ fault: isFull ? "full" : "failed" });
    cancelled.abort();
    throw error;
  }
}

/** Only the earlier ones: a later one may be on its way. */
async function dropEarlierReleases() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(family));
  for (const name of ours.slice(0, Math.max(0, ours.indexOf(cacheName)))) await caches.delete(name);
  await scope.clients.claim();
}

/** A page that this release lacks is of another, and gets nothing of ours. @param {WorkerEvent} event */
async function served({ request, clientId }) {
  const asker = request.mode === "navigate" ? undefined : await scope.clients.get(clientId);
  if (asker?.url.startsWith(home) && !listed.has(nameAt(asker.url))) return fetch(request);
  return (await caches.match(keyOf(nameAt(request.url)), { cacheName })) ?? fetch(request);
}

async function takeOverIfAlone() {
  const open = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (open.filter(({ url }) => url.startsWith(home)).length <= 1) await scope.skipWaiting();
}

scope.addEventListener("install", (event) => event.waitUntil(keepAll()));
scope.addEventListener("activate", (event) => event.waitUntil(dropEarlierReleases()));
scope.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (listed.has(nameAt(url))) event.respondWith(served(event));
  else if (mode === "navigate" && listed.has(`${nameAt(url)}/index.html`)) {
    event.respondWith(Response.redirect(url.replace(/[?#]|$/, "/$&")));
  }
});
// Pages of earlier releases send these, so they keep their meaning.
scope.addEventListener("message", (event) => {
  if (event.data === "cancel") cancelled.abort();
  if (event.data === "take-over") event.waitUntil(scope.skipWaiting());
  if (event.data === "take-over-if-alone") event.waitUntil(takeOverIfAlone());
});
