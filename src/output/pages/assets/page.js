// What all pages for students need: their elements, their words and the browser's memory.

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
export function findAll(root, selector, type) {
  const found = [...root.querySelectorAll(selector)];
  return found.flatMap((element) => (element instanceof type ? [element] : []));
}

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const [found] = findAll(root, selector, type);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @type {Record<string, string>} The page's messages by their ids, in its language. */
const WORDS = JSON.parse(document.body.dataset.words ?? "{}");

/**
 * A message, with each `{name}` in it filled in.
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function worded(id, values = {}) {
  return WORDS[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Leaves equal text alone, so that a screen reader does not announce it again.
 * @param {Element} element
 * @param {string} text
 */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * The name under which something is kept. All pages from one site, or from disk, may share one store,
 * and two sheets may share an id.
 * @param {string[]} what
 */
export function storageName(...what) {
  const { sheet, title } = document.body.dataset;
  return JSON.stringify(["steersheet", sheet, title, ...what]);
}

/**
 * Whether the browser kept it. It may refuse, as in a frame or with cookies turned off.
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @returns {unknown}
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

find(document, ".no-script", HTMLElement).remove();
document.addEventListener("submit", (event) => event.preventDefault());
