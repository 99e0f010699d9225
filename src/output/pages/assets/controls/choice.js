// One of some options.

import { CONTROLS, Control } from "../control.js";
import { find, findAll } from "../page.js";

CONTROLS.choice = class extends Control {
  #options = findAll(this.element, "input", HTMLInputElement);

  /** @param {HTMLElement} element */
  constructor(element) {
    super(element);
    find(element, ".unchoose", HTMLButtonElement).onclick = () => {
      this.clear();
      this.focus();
      this.changed();
    };
  }

  get text() {
    return this.#options.find((option) => option.checked)?.dataset.text ?? "";
  }

  /** @param {string} text */
  show(text) {
    // The first release saved a lettered choice in full.
    const chosen =
      this.#options.find(({ dataset }) => dataset.text === text) ??
      this.#options.find(({ value }) => value === text);
    for (const option of this.#options) option.checked = option === chosen;
    return text === "" || chosen !== undefined;
  }

  get nodes() {
    return this.#options.map(({ value }) => value);
  }

  /** @param {string} node */
  click(node) {
    this.#options.find(({ value }) => value === node)?.click();
  }

  /** @returns {[string, string][]} */
  get marks() {
    return this.#options.filter(({ checked }) => checked).map(({ value }) => [value, "✓"]);
  }
};
