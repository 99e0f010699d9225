// What the browser keeps between visits.
//
// Each value goes into two stores. localStorage is written at once, even as a tab closes, and tells
// other tabs. But a page on a Moodle site shares it with Moodle, which empties it after each purge
// of its caches. IndexedDB survives that.

const VALUES = "values";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * A browser may refuse either store, as in a frame or with cookies turned off.
 * @template T
 * @param {() => T} use
 * @returns {Promise<Awaited<T> | null>}
 */
async function unlessRefused(use) {
  try {
    return await use();
  } catch {
    return null;
  }
}

const database = unlessRefused(() => {
  const opening = indexedDB.open("steersheet");
  opening.onupgradeneeded = () => opening.result.createObjectStore(VALUES);
  return resultOf(opening);
});

/** @param {(values: IDBObjectStore) => IDBRequest} use */
function inDatabase(use) {
  return unlessRefused(async () => {
    const values = (await database)?.transaction(VALUES, "readwrite").objectStore(VALUES);
    return values ? resultOf(use(values)) : null;
  });
}

/**
 * The name under which something is kept. All pages from one site, or from disk, may share one
 * store, and two sheets may share an id.
 * @param {string[]} what
 */
export function storageName(...what) {
  const { sheet, title } = document.body.dataset;
  return JSON.stringify(["steersheet", sheet, title, ...what]);
}

/**
 * Whether the browser kept it.
 * @param {string} name
 * @param {unknown} value
 */
export async function remember(name, value) {
  const text = JSON.stringify(value);
  const quick = unlessRefused(() => {
    // A full store must not keep an older value, which `recall` would prefer.
    localStorage.removeItem(name);
    localStorage.setItem(name, text);
    return name;
  });
  const lasting = await inDatabase((values) => values.put(text, name));
  return Boolean(lasting ?? (await quick));
}

/**
 * @param {string} name
 * @returns {Promise<any>} Null if nothing is kept.
 */
export async function recall(name) {
  const quick = await unlessRefused(() => localStorage.getItem(name));
  const text = quick ?? (await inDatabase((values) => values.get(name)));
  return unlessRefused(() => JSON.parse(text ?? "null"));
}

/**
 * Calls `react` with each value that another tab keeps under this name.
 * @param {string} name
 * @param {(value: any) => void} react
 */
export function follow(name, react) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === name && newValue !== null) react(JSON.parse(newValue));
  });
}
