// Finding things on the page, and its words.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T | null}
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  return found instanceof type ? found : null;
}

/**
 * For an element that the view is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function get(selector, type) {
  const found = find(selector, type);
  if (!found) throw new Error(`this view has no ${selector}`);
  return found;
}

/** @type {Record<string, string>} */
const WORDS = JSON.parse(document.body.dataset.words ?? "{}");

/**
 * One of the messages that came with the page, with its `{gaps}` filled.
 * @param {string} id
 * @param {Record<string, string | number>} [gaps]
 */
export function words(id, gaps = {}) {
  return WORDS[id].replace(/\{(\w+)\}/g, (_, name) => String(gaps[name]));
}
