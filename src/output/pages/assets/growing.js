// A list that always ends with one empty item.

import { find, findAll } from "./page.js";

/** @param {Element} item */
function isEmpty(item) {
  const fields = [...item.querySelectorAll("input, select")];
  return fields.every((field) => "value" in field && String(field.value).trim() === "");
}

export class Growing {
  #list;

  /** @param {Element} parent The first such list in it is meant. */
  constructor(parent) {
    this.#list = find(parent, ".growing", HTMLElement);
  }

  get #items() {
    return findAll(this.#list, ":scope > li", HTMLElement);
  }

  get filled() {
    return this.#items.filter((item) => !isEmpty(item));
  }

  #add() {
    const template = find(this.#list, ":scope > template", HTMLTemplateElement);
    const item = find(document.importNode(template.content, true), "li", HTMLElement);
    return this.#list.appendChild(item);
  }

  /** The empty item at the end. */
  get next() {
    const last = this.#items.at(-1);
    return last && isEmpty(last) ? last : this.#add();
  }

  /** Drops empty items that are not being worked in, and returns the one at the end. */
  tidy() {
    const { next } = this;
    const isNeedless = (/** @type {Element} */ item) =>
      item !== next && isEmpty(item) && !item.contains(document.activeElement);
    for (const item of this.#items.filter(isNeedless)) item.remove();
    return next;
  }

  /**
   * Puts an item for each value in place of all.
   * @template T
   * @param {T[]} values
   * @param {(item: HTMLElement, value: T) => void} fillIn
   */
  show(values, fillIn) {
    for (const item of this.#items) item.remove();
    for (const value of values) fillIn(this.#add(), value);
    this.tidy();
  }
}

/** @param {Element} item */
export const menuIn = (item) => find(item, "select", HTMLSelectElement);

/** @param {Element} item */
export const boxIn = (item) => find(item, "input", HTMLInputElement);

/**
 * What can be chosen in the first menu of an item.
 * @param {Element} item
 */
export const namesIn = (item) => [...menuIn(item).options].slice(1).map(({ value }) => value);
