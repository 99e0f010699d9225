// A box for each name. Those that stay empty are left out.

import { CONTROLS, Control, named } from "../control.js";
import { BETWEEN, fill, isFilled, isInfinite, numberIn, textIn } from "../number-box.js";

/** @param {HTMLInputElement} box */
const nameOf = (box) => box.parentElement?.dataset.name ?? "";

CONTROLS.table = class extends Control {
  get usedBoxes() {
    return this.boxes.filter(isFilled);
  }

  get text() {
    return this.usedBoxes.map((box) => `${nameOf(box)} = ${textIn(box)}`).join(BETWEEN);
  }

  /** @param {string} text */
  show(text) {
    const { nodes } = this;
    const entries = new Map(text.split(BETWEEN).map((entry) => named(entry, " = ", nodes)));
    for (const box of this.boxes) fill(box, entries.get(nameOf(box)));
    return this.text === text;
  }

  get parts() {
    const counts = (/** @type {HTMLInputElement} */ box) =>
      !(isInfinite(box) && box.closest(".inf-is-blank"));
    return new Map(this.usedBoxes.filter(counts).map((box) => [nameOf(box), numberIn(box)]));
  }

  get nodes() {
    return this.boxes.map(nameOf);
  }

  /** @param {string} node */
  click(node) {
    return this.boxes.find((box) => nameOf(box) === node);
  }

  /** @returns {[string, string][]} */
  get marks() {
    return this.usedBoxes.map((box) => [nameOf(box), box.value.trim().replace(/^(-?)inf$/, "$1∞")]);
  }
};
