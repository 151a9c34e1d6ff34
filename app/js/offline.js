// The service worker. The server sends it as /sw.js, after a line that sets RELEASE: { prefix, files }.
// It caches only this release's files, impersonal shells and the daily deals, never a page as it was served to someone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// A page registers the worker with its own language, so a change of language installs it again.
const language = new URLSearchParams(location.search).get("lang") ?? "en";

/** @type {Record<string, string>} */
const SHELLS = {
  "/": "table.html",
  "/challenge/new": "challenge.html",
  "/daily": "daily.html",
  "/learn": "learn.html",
  "/puzzles": "puzzles.html",
  "/solve": "solve.html",
  "/stats": "stats.html",
  "/rules": "rules.html",
};
/** The table restores a refereed game from storage, and reads a challenge's deal from its address. */
const AT_THE_TABLE = /^\/compete\/game\/\w+$|^\/challenge\/\w{32}\/?$/;
const DEALS = "/api/v1/daily";
const DAY_MS = 24 * 60 * 60 * 1000;
const NO_SHELL = "offline.html";
/** A network this slow is as good as none, for a page that has a shell. */
const PATIENCE_MS = 4000;

/** @param {string} name */
const shellAt = (name) => `${RELEASE.prefix}/${name}?lang=${language}`;

worker.addEventListener("install", (event) => {
  const wanted = RELEASE.files.filter((name) => !/^(words|preview)\./.test(name) || name === `words.${language}.json`);
  const files = [
    ...wanted.map((name) => `${RELEASE.prefix}/${name}`),
    ...[...Object.values(SHELLS), NO_SHELL].map(shellAt),
  ];
  // All or nothing: if a file is missing, the release before this one stays in charge.
  event.waitUntil(
    caches
      .open(RELEASE.prefix)
      .then((cache) => cache.addAll(files))
      .then(keepTodaysDeals)
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method === "POST" && pathname === "/logout") event.respondWith(signOut(request));
  if (request.method !== "GET") return;
  if (pathname.startsWith("/assets/")) {
    // Any release's cache, since a page that is still open asks for the files that it began with.
    event.respondWith(caches.match(pathname, { ignoreVary: true }).then((cached) => cached ?? fetch(request)));
  } else if (pathname === DEALS) {
    event.respondWith(deals(request.url));
  } else if (request.mode === "navigate") {
    event.respondWith(page(request, AT_THE_TABLE.test(pathname) ? SHELLS["/"] : SHELLS[pathname]));
    event.waitUntil(dropOlderReleases(event.resultingClientId));
    event.waitUntil(keepTodaysDeals());
  }
});

/**
 * @returns {Promise<Response>}
 * @param {Request} request
 * @param {string | undefined} shell
 */
async function page(request, shell) {
  const response = await (shell ? fetchInTime(request) : fetch(request).catch(() => undefined));
  if (response && !(shell && response.status >= 500)) return response;
  return (await caches.match(shellAt(shell ?? NO_SHELL), { ignoreVary: true })) ?? Response.error();
}

/**
 * The daily deals up to the day after the one that the address names, or else the last that were fetched.
 * @returns {Promise<Response>}
 * @param {string} address
 */
async function deals(address) {
  const response = await Promise.race([keepDeals(address), patience()]);
  return response ?? (await caches.match(DEALS, { ignoreVary: true })) ?? Response.error();
}

/**
 * @returns {Promise<Response | undefined>}
 * @param {string} address
 */
async function keepDeals(address) {
  const cache = await caches.open(RELEASE.prefix);
  const kept = await cache.match(DEALS, { ignoreVary: true });
  if (kept?.url === address) return kept;
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) return undefined;
  await cache.put(DEALS, response.clone());
  return response;
}

/** So that any visit is enough to play that day's deals and the next's without a network. */
async function keepTodaysDeals() {
  const today = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MS);
  await keepDeals(`${location.origin}${DEALS}?today=${today}`).catch(() => {});
}

/**
 * The page has already signed out in this browser, so the guest's table follows whether or not the server answers.
 * @param {Request} request
 */
async function signOut(request) {
  const response = await fetchInTime(request);
  return response && response.status < 500 ? response : Response.redirect("/", 303);
}

/**
 * @returns {Promise<Response | undefined>}
 * @param {Request} request
 */
function fetchInTime(request) {
  return Promise.race([fetch(request).catch(() => undefined), patience()]);
}

/** @returns {Promise<undefined>} */
function patience() {
  return new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
}

/**
 * Once the only window is the one that has just opened, nothing needs them.
 * @param {string} opened
 */
async function dropOlderReleases(opened) {
  // This waits for that window. Until then it isn't listed, and any page that it replaces is.
  if (!(await worker.clients.get(opened))) return;
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.some(({ id }) => id !== opened)) return;
  const releases = await caches.keys();
  await Promise.all(
    releases.slice(0, Math.max(0, releases.indexOf(RELEASE.prefix))).map((name) => caches.delete(name)),
  );
}
