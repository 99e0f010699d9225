// Any count of numbers.

import { CONTROLS, Control } from "../control.js";
import { Growing, boxIn } from "../growing.js";
import { BETWEEN, fill, isFilled, textIn } from "../number-box.js";

CONTROLS.list = class extends Control {
  #list = new Growing(this.element);

  /** @param {HTMLElement} element */
  constructor(element) {
    super(element);
    element.addEventListener("input", () => this.#list.tidy());
    this.#list.tidy();
  }

  get usedBoxes() {
    return super.usedBoxes.filter(isFilled);
  }

  get text() {
    if (this.none?.checked) return this.none.value;
    const listed = this.usedBoxes.map(textIn).join(BETWEEN);
    return listed && `[${listed}]`;
  }

  /** @param {string} text */
  show(text) {
    const numbers = this.showNone(text).slice(1, -1).split(BETWEEN);
    this.#list.show(numbers, (item, number) => fill(boxIn(item), number));
    return this.text === text;
  }
};
