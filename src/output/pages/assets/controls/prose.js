// An answer in words.

import { CONTROLS, Control } from "../control.js";
import { find } from "../page.js";

CONTROLS.prose = class extends Control {
  #area = find(this.element, "textarea", HTMLTextAreaElement);

  get text() {
    return this.#area.value.trim();
  }

  /** @param {string} text */
  show(text) {
    this.#area.value = text;
    return true;
  }
};
