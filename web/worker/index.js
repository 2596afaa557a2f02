// The service worker. A page names its files by content, so whichever page a launch gets, that
// launch is one whole build. The page comes from the network when it can; files from the cache.

/** @typedef {{url: string, lengths: number[]}} Entry a host may send a .gz file unpacked */
/** @typedef {{id: string, files: Entry[]}} Build */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Named after the folder, so that two copies on one origin leave each other alone. */
const CACHE = `pocket-arcade ${scope}`;
const PAGE = `${scope}index.html`;
const PAGE_WAIT_MS = 1500;

/**
 * @param {Cache} cache
 * @param {Entry} entry
 */
async function keep(cache, { url, lengths }) {
  if (await cache.match(url)) return;
  // The page has just fetched most files, so the browser's own cache is tried first.
  for (const mode of /** @type {const} */ (["force-cache", "reload"])) {
    const reply = await fetch(url, { cache: mode });
    const body = await reply.blob();
    if (reply.ok && lengths.includes(body.size)) return cache.put(url, new Response(body));
  }
  throw new Error(`${url} is missing or cut off`);
}

/**
 * The page goes in last, so the offline copy is always a whole build.
 * @param {Build} build
 */
async function install({ id, files }) {
  const cache = await caches.open(CACHE);
  const page = await (await fetch(PAGE, { cache: "no-cache" })).blob();
  if (!(await page.text()).includes(id)) throw new Error("The host is between two builds");
  await Promise.all(files.map((entry) => keep(cache, entry)));
  await cache.put(PAGE, new Response(page));
}

/**
 * Runs once no tab uses an earlier build.
 * @param {Build} build
 */
async function dropEarlierBuilds({ id, files }) {
  const cache = await caches.open(CACHE);
  const page = await (await cache.match(PAGE))?.text();
  if (!page?.includes(id)) return; // A later build has been installed since.
  const wanted = new Set([PAGE, ...files.map(({ url }) => scope + url)]);
  const unwanted = (await cache.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
}

/** @param {string} url */
const kept = (url) => caches.match(url, { cacheName: CACHE });

/** @param {Request} request */
async function newestPage(request) {
  const live = fetch(request, { cache: "no-cache" });
  const patience = new Promise((resolve) => setTimeout(resolve, PAGE_WAIT_MS));
  const reply = await Promise.race([live.catch(() => {}), patience]);
  if (reply?.ok || reply?.type === "opaqueredirect") return live;
  return (await kept(PAGE)) ?? live;
}

/** @param {Build} build */
export function start(build) {
  const exclusively = (/** @type {typeof install} */ job) =>
    navigator.locks.request(CACHE, () => job(build));
  worker.addEventListener("install", (event) => event.waitUntil(exclusively(install)));
  worker.addEventListener("activate", (event) => {
    event.waitUntil(Promise.all([exclusively(dropEarlierBuilds), worker.clients.claim()]));
  });
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    const [url] = request.url.split(/[?#]/);
    if (request.method !== "GET") return;
    if (url === scope || url === PAGE) event.respondWith(newestPage(request));
    else if (url.startsWith(`${scope}files/`)) {
      event.respondWith(kept(url).then((reply) => reply ?? fetch(request)));
    }
  });
}
