// A number or a vector: a box for each component, and perhaps a line for the calculation.

import { asTyped, hasArithmetic, withoutRivals } from "../calculation.js";
import { CONTROLS, Control } from "../control.js";
import { BETWEEN, GAP, fill, plainNumber } from "../number-box.js";
import { findAll } from "../page.js";

/** The result has a line of its own, where no remark in the calculation can hide it. */
const BEFORE_RESULT = "\n= ";

CONTROLS.numbers = class extends Control {
  #calculation = findAll(this.element, ".calculation input", HTMLInputElement).at(0);

  get text() {
    if (this.none?.checked) return this.none.value;
    const parts = this.boxes.map((box) => plainNumber(box.value)?.text ?? box.value.trim());
    const calculation = this.#calculation?.value.trim();
    if (!calculation && parts.every((part) => part === "")) return "";
    const joined = parts.map((part) => part || GAP).join(BETWEEN);
    const result = parts.length > 1 ? `(${joined})` : joined;
    return calculation ? withoutRivals(calculation) + BEFORE_RESULT + result : result;
  }

  /** @param {string} text */
  show(text) {
    const numbers = this.showNone(text);
    const [result = "", calculation = "", ...more] = numbers.split(BEFORE_RESULT).reverse();
    const last = this.boxes.length - 1;
    const parts = last === 0 ? [result] : (result.match(/^\((.*)\)$/)?.[1].split(BETWEEN) ?? []);
    // A semicolon that was typed into a box makes more parts than there are boxes.
    const values = [...parts.slice(0, last), parts.slice(last).join(BETWEEN)];
    for (const [at, box] of this.boxes.entries()) fill(box, values[at]);
    if (this.#calculation) this.#calculation.value = asTyped(calculation);
    const hasRoom = more.length === 0 && (calculation === "" || this.#calculation !== undefined);
    const hasLineBreak = (calculation + result).includes("\n");
    return numbers === "" || (parts.length > last && hasRoom && !hasLineBreak);
  }

  get showsWorking() {
    const odd = this.oddBoxes.map((box) => box.value);
    if (!this.isComplete || !odd.every((text) => /\d/.test(text))) return false;
    const calculation = this.usedBoxes.length > 0 ? (this.#calculation?.value ?? "") : "";
    return super.showsWorking || [calculation, ...odd].some(hasArithmetic);
  }
};
