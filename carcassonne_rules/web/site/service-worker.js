// Keeps one version of the site, whole. A version has a cache of its own, and comes into use only
// when each of its files is there with the digest that the build gave it.

/** @type {{version: string, files: Record<string, string>, onDemand: string[]}} */
const BUILD = JSON.parse("{}"); // the build fills this in
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = new URL("./", location.href).href;
const OURS = `carcassonne-site ${SCOPE} `; // other sites, and the page itself, have caches here too
const CACHE = OURS + BUILD.version;
/** @type {Record<string, string>} */
const MEDIA = {
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  css: "text/css; charset=utf-8",
  txt: "text/plain; charset=utf-8",
  json: "application/json",
  svg: "image/svg+xml",
  png: "image/png",
};

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));

/** @param {ArrayBuffer} content */
async function digestOf(content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} name */
async function download(name) {
  // First what the browser has just fetched for the page, if that is the right file.
  for (const cache of /** @type {RequestCache[]} */ (["force-cache", "reload"])) {
    const response = await fetch(name === "index.html" ? SCOPE : SCOPE + name, { cache });
    const content = await response.arrayBuffer();
    if ((await digestOf(content)) !== BUILD.files[name]) continue;
    const type = MEDIA[name.slice(name.lastIndexOf(".") + 1)] ?? "application/octet-stream";
    return new Response(content, { headers: { "Content-Type": type, ETag: BUILD.files[name] } });
  }
  throw new Error(`${name} is not of version ${BUILD.version}.`);
}

/** Returns a file that an earlier version has too. @param {string} name */
async function unchanged(name) {
  for (const cacheName of await ourCaches()) {
    const kept = await caches.match(SCOPE + name, { cacheName });
    if (kept?.headers.get("ETag") === BUILD.files[name]) return kept;
  }
  return undefined;
}

/** Returns a file of this version, and puts it into the cache if it is not there. @param {string} name */
async function file(name) {
  const kept = await caches.match(SCOPE + name, { cacheName: CACHE });
  if (kept) return kept;
  const response = (await unchanged(name)) ?? (await download(name));
  await (await caches.open(CACHE)).put(SCOPE + name, response.clone());
  return response;
}

/** What could read a photograph with no network still can after an update. */
async function hasReadPhotos() {
  for (const cacheName of await ourCaches()) {
    const kept = await (await caches.open(cacheName)).keys();
    if (kept.some(({ url }) => url.startsWith(`${SCOPE}photo-`) && url.endsWith(".bin"))) return true;
  }
  return false;
}

async function install() {
  const names = Object.keys(BUILD.files).filter((name) => !BUILD.onDemand.includes(name));
  await Promise.all(names.map(file));
  if (await hasReadPhotos()) await Promise.all(BUILD.onDemand.map(file));
  // An earlier version that came into use meanwhile has cleared this cache away.
  if ((await (await caches.open(CACHE)).keys()).length < names.length) await Promise.all(names.map(file));
}

async function activate() {
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === "take over" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = address.slice(SCOPE.length) || "index.html";
  if (Object.hasOwn(BUILD.files, name)) event.respondWith(file(name));
});
