// The transactions of app/src/shell/indexed_db.rs.

const STORE = "games";
/** Safari has been known never to answer. */
const OPENING_MS = 5000;

/** @typedef {Promise<[IDBValidKey, unknown][] | "stale">} Stored Keys with their texts. */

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
 * Does `work` in one transaction, and answers once that is on the disk.
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Stored} work
 * @returns {Stored}
 */
function transact(name, mode, work) {
  return new Promise((succeed, fail) => {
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
}

/** @type {(store: IDBObjectStore, keys: string[]) => Promise<unknown[]>} */
const getEach = (store, keys) => Promise.all(keys.map((key) => resultOf(store.get(key))));

/** @type {(from: string, until: string) => IDBKeyRange} */
const between = (from, until) => IDBKeyRange.bound(from, until, false, true);

/** @type {(name: string, from: string, until: string) => Stored} */
export const clear = (name, from, until) =>
  transact(name, "readwrite", async (store) => {
    store.delete(between(from, until));
    return [];
  });

/** @type {(name: string, from: string, until: string, most: number) => Stored} */
export const list = (name, from, until, most) =>
  transact(name, "readonly", async (store) => {
    const range = between(from, until);
    const [keys, texts] = await Promise.all([
      resultOf(store.getAllKeys(range, most)),
      resultOf(store.getAll(range, most)),
    ]);
    return keys.map((key, index) => [key, texts[index]]);
  });

/** @type {(name: string, keys: string[]) => Stored} */
export const read = (name, keys) =>
  transact(name, "readonly", async (store) => (await getEach(store, keys)).map((text, index) => [keys[index], text]));

/** @type {(name: string, changes: [key: string, was?: string, text?: string][]) => Stored} */
export const write = (name, changes) =>
  transact(name, "readwrite", async (store) => {
    const stored = await getEach(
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
