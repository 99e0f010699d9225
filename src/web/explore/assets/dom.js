// Finding and making elements, and writing numbers and words.

/** @typedef {[number, number]} Pair */

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {Element} element
 * @param {Record<string, string | number>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

/**
 * Adds an SVG element to `parent`.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 */
export function add(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  element.textContent = text;
  parent.append(element);
  return element;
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
 * Calls `take` with each change to a number. While `waits`, a number that is not allowed is passed on
 * only when the field is left, since it may be half typed, as 0 is on the way to 0.05.
 * @param {HTMLInputElement} input
 * @param {() => boolean} waits
 * @param {() => void} take
 */
export function onNumber(input, waits, take) {
  let withheld = false;
  input.oninput = () => {
    withheld = waits() && !input.validity.valid;
    if (!withheld) take();
  };
  input.onchange = input.onblur = () => {
    if (withheld) take();
    withheld = false;
  };
}

/**
 * At most `places` decimals, with a proper minus sign.
 * @param {number} number
 */
export function decimal(number, places = 3) {
  return String(Number(number.toFixed(places))).replace("-", "−");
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
