// A matrix: a box for each entry.

import { CONTROLS, Control } from "../control.js";
import { BETWEEN, fill, isFilled, textIn } from "../number-box.js";
import { findAll } from "../page.js";

CONTROLS.matrix = class extends Control {
  #rows = findAll(this.element, ".matrix > div", HTMLElement).map((row) =>
    findAll(row, "input", HTMLInputElement),
  );

  get text() {
    const rows = this.#rows.map((row) => `[${row.map(textIn).join(BETWEEN)}]`);
    return this.boxes.some(isFilled) ? `[${rows.join(BETWEEN)}]` : "";
  }

  /** @param {string} text */
  show(text) {
    const entries = text.slice(1, -1).split(BETWEEN);
    for (const row of this.#rows) {
      const own = entries.splice(0, row.length).join(BETWEEN).slice(1, -1).split(BETWEEN);
      for (const [at, box] of row.entries()) fill(box, own[at]);
    }
    return this.text === text;
  }
};
