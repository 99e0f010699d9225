// Finding things on the page.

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
