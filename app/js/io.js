// The browser calls that answer later, for app/src/shell. Each reports to a callback, so the WASM needs no executor.

const STORE = "games";
/** Safari has been known never to answer. */
const OPENING_MS = 5000;
const REQUEST_MS = 20_000;
/** Browsers refuse a larger request that is to outlive its page. */
const KEEPALIVE_BYTES = 60_000;
/** After a search this long a worker holds too much memory to keep. */
const LONG_SEARCH_MS = 500;

/** @typedef {(outcome: [IDBValidKey, unknown][] | "stale" | null) => void} Stored Keys with their texts, or null at a failure. */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((succeed, fail) => {
    request.onsuccess = () => succeed(request.result);
    request.onerror = fail;
  });

/**
 * Does `work` in one transaction, and reports once that is on the disk.
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {Stored} done
 * @param {(store: IDBObjectStore) => Promise<Parameters<Stored>[0]>} work
 */
function transact(name, mode, done, work) {
  const outcome = new Promise((succeed, fail) => {
    // A page of 0.2.0 can't open this version, and so can't take a game that it can't read for a damaged one.
    const opening = indexedDB.open(name, 2);
    const deadline = setTimeout(fail, OPENING_MS);
    opening.onupgradeneeded = ({ oldVersion }) => oldVersion === 0 && opening.result.createObjectStore(STORE);
    const begin = (/** @type {IDBDatabase} */ database) => {
      clearTimeout(deadline);
      const transaction = database.transaction(STORE, mode, { durability: "strict" });
      // It closes once the transaction is over. An open connection would hold up the deletion at signing out.
      database.close();
      const found = work(transaction.objectStore(STORE));
      found.catch(() => transaction.abort()).catch(fail);
      transaction.oncomplete = () => succeed(found);
      transaction.onabort = fail;
    };
    resultOf(opening).then(begin).catch(fail);
  });
  outcome.then(done, () => done(null));
}

/** @type {(store: IDBObjectStore, keys: string[]) => Promise<unknown[]>} */
const read = (store, keys) => Promise.all(keys.map((key) => resultOf(store.get(key))));

/** @type {(from: string, until: string) => IDBKeyRange} */
const between = (from, until) => IDBKeyRange.bound(from, until, false, true);

/** @type {(name: string, from: string, until: string, done: Stored) => void} */
export const clearKeys = (name, from, until, done) =>
  transact(name, "readwrite", done, async (store) => {
    store.delete(between(from, until));
    return [];
  });

/** @type {(name: string, from: string, until: string, most: number, done: Stored) => void} */
export const listKeys = (name, from, until, most, done) =>
  transact(name, "readonly", done, async (store) => {
    const range = between(from, until);
    const [keys, texts] = await Promise.all([
      resultOf(store.getAllKeys(range, most)),
      resultOf(store.getAll(range, most)),
    ]);
    return keys.map((key, index) => [key, texts[index]]);
  });

/** @type {(name: string, keys: string[], done: Stored) => void} */
export const readKeys = (name, keys, done) =>
  transact(name, "readonly", done, async (store) =>
    (await read(store, keys)).map((text, index) => [keys[index], text]),
  );

/** @type {(name: string, changes: [key: string, was?: string, text?: string][], done: Stored) => void} */
export const writeKeys = (name, changes, done) =>
  transact(name, "readwrite", done, async (store) => {
    const stored = await read(
      store,
      changes.map(([key]) => key),
    );
    if (changes.some(([, was], index) => stored[index] !== was)) return "stale";
    for (const [key, , text] of changes.filter(([, was, text]) => text !== was)) {
      if (text === undefined) store.delete(key);
      else store.put(text, key);
    }
    return [];
  });

/** @type {(path: string, body: string, done: (reply: [status: number, body: string] | null) => void) => void} */
export function post(path, body, done) {
  const [headers, signal] = [{ "Content-Type": "application/json" }, AbortSignal.timeout(REQUEST_MS)];
  fetch(path, { method: "POST", headers, body, signal, keepalive: body.length < KEEPALIVE_BYTES })
    .then(async (response) => /** @type {[number, string]} */ ([response.status, await response.text()]))
    .then(done, () => done(null));
}

/** @type {Worker | undefined} */
let idle;

/**
 * Asks a worker, which answers null if it can't be loaded. The function that is returned stops it.
 * @type {(question: string, done: (answer: string | null) => void) => () => void}
 */
export function think(question, done) {
  const name = document.documentElement.dataset.language;
  const worker = idle ?? new Worker(new URL("thinker.js", import.meta.url), { type: "module", name });
  const began = performance.now();
  idle = undefined;
  const finish = (/** @type {string | null} */ answer) => {
    if (answer && !idle && performance.now() - began < LONG_SEARCH_MS) idle = worker;
    else worker.terminate();
    done(answer);
  };
  worker.onmessage = ({ data }) => finish(data);
  worker.onerror = () => finish(null);
  worker.postMessage(question);
  return () => worker.terminate();
}

/**
 * Says whether the text reached the clipboard, which plain-HTTP sites don't have.
 * @type {(text: string, done: (isCopied: boolean) => void) => void}
 */
export function copy(text, done) {
  const writing = navigator.clipboard?.writeText(text) ?? Promise.reject();
  writing.then(
    () => done(true),
    () => done(false),
  );
}

/** @type {(task: () => void) => void} */
export function nextTask(task) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = task;
  port2.postMessage(null);
}

/** @type {(name: string) => void} */
export const sound = (name) =>
  void import("./sound.js").then(
    ({ play }) => play(name),
    () => {},
  );
