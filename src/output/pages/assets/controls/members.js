// Some of the numbered candidates, or none of them.

import { CONTROLS, Control, NONE } from "../control.js";
import { find, findAll } from "../page.js";

CONTROLS.members = class extends Control {
  #ticks = findAll(this.element, "input:not(.none)", HTMLInputElement);
  #none = find(this.element, ".none", HTMLInputElement);

  /** @param {HTMLElement} element */
  constructor(element) {
    super(element);
    element.addEventListener("input", ({ target }) => {
      for (const other of target === this.#none ? this.#ticks : [this.#none]) other.checked = false;
    });
  }

  get text() {
    if (this.#none.checked) return NONE;
    const chosen = this.#ticks.filter((tick) => tick.checked).map((tick) => tick.value);
    return chosen.length > 0 ? `{${chosen.join(", ")}}` : "";
  }

  /** @param {string} text */
  show(text) {
    const chosen = text.slice(1, -1).split(", ");
    for (const tick of this.#ticks) tick.checked = chosen.includes(tick.value);
    this.#none.checked = text === NONE;
    return this.text === text;
  }
};
