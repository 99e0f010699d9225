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
      element.dispatchEvent(new Event("input", { bubbles: true }));
    };
  }

  get text() {
    return this.#options.find((option) => option.checked)?.value ?? "";
  }

  /** @param {string} text */
  show(text) {
    for (const option of this.#options) option.checked = option.value === text;
    return this.text === text;
  }
};
