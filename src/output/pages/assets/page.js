// What all pages for students need: their elements and their words.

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

for (const each of findAll(document, ".no-script", HTMLElement)) each.remove();
document.addEventListener("submit", (event) => event.preventDefault());
