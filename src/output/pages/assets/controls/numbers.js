// A number or a vector: a box for each component, and perhaps a line for the calculation.

import { asTyped, hasArithmetic, withoutRivals } from "../calculation.js";
import { CONTROLS, Control, NONE } from "../control.js";
import { find, findAll, say, worded } from "../page.js";

const DECIMAL = String.raw`(\d{1,20}(?:[.,]\d{0,20})?|[.,]\d{1,20})`;
const NUMBER = new RegExp(String.raw`^(?:\+|([-−–]))?\s*${DECIMAL}(?:\s*/\s*${DECIMAL})?$`);
/** What is no number yet, but is one after the next digit. */
const STARTED_NUMBER = /^[-+−–]?\s*(?:[.,]|[\d.,]+\s*\/)?$/;

/** Stands for an empty box beside a filled one. It cannot be read, so a teacher looks at it. */
const GAP = "?";
/** Components are parted by semicolons, so that no comma in a box can part them. */
const BETWEEN = "; ";
/** The result has a line of its own, where no remark in the calculation can hide it. */
const BEFORE_RESULT = "\n= ";

/**
 * A decimal number with either mark, or a fraction, in its plainest spelling.
 * @param {string} typed
 * @returns {{ text: string, value: number } | null}
 */
function plainNumber(typed) {
  const [, minus, above, below] = typed.trim().match(NUMBER) ?? [];
  if (!above) return null;
  const parts = (below ? [above, below] : [above]).map((part) =>
    part.replace(",", ".").replace(/^\./, "0.").replace(/\.$/, ""),
  );
  const size = Number(parts[0]) / Number(parts[1] ?? 1);
  if (!Number.isFinite(size)) return null;
  return { text: (minus ? "-" : "") + parts.join("/"), value: minus ? -size : size };
}

CONTROLS.numbers = class extends Control {
  #boxes = findAll(this.element, ".box input", HTMLInputElement);
  #none = findAll(this.element, ".none", HTMLInputElement).at(0);
  #calculation = findAll(this.element, ".calculation input", HTMLInputElement).at(0);

  /** @param {HTMLElement} element */
  constructor(element) {
    super(element);
    element.addEventListener("input", ({ target }) => {
      if (this.#none && target !== this.#none) this.#none.checked = false;
    });
  }

  get text() {
    if (this.#none?.checked) return NONE;
    const parts = this.#boxes.map((box) => plainNumber(box.value)?.text ?? box.value.trim());
    const calculation = this.#calculation?.value.trim();
    if (!calculation && parts.every((part) => part === "")) return "";
    const joined = parts.map((part) => part || GAP).join(BETWEEN);
    const result = parts.length > 1 ? `(${joined})` : joined;
    return calculation ? withoutRivals(calculation) + BEFORE_RESULT + result : result;
  }

  /** @param {string} text */
  show(text) {
    if (this.#none) this.#none.checked = text === NONE;
    const numbers = this.#none?.checked ? "" : text;
    const [result = "", calculation = "", ...more] = numbers.split(BEFORE_RESULT).reverse();
    const last = this.#boxes.length - 1;
    const parts = last === 0 ? [result] : (result.match(/^\((.*)\)$/)?.[1].split(BETWEEN) ?? []);
    // A semicolon that was typed into a box makes more parts than there are boxes.
    const values = [...parts.slice(0, last), parts.slice(last).join(BETWEEN)];
    for (const [at, box] of this.#boxes.entries()) {
      const value = values[at] === GAP ? "" : (values[at] ?? "");
      box.value = plainNumber(value) ? value.replaceAll(".", worded("decimal_mark")) : value;
    }
    if (this.#calculation) this.#calculation.value = asTyped(calculation);
    const hasRoom = more.length === 0 && (calculation === "" || this.#calculation !== undefined);
    const hasLineBreak = (calculation + result).includes("\n");
    return numbers === "" || (parts.length > last && hasRoom && !hasLineBreak);
  }

  /** The boxes that count, which none do while "none" is ticked. */
  get #usedBoxes() {
    return this.#none?.checked ? [] : this.#boxes;
  }

  get #oddBoxes() {
    return this.#usedBoxes.filter((box) => box.value.trim() !== "" && !plainNumber(box.value));
  }

  get isComplete() {
    return this.text !== "" && this.#usedBoxes.every((box) => box.value.trim() !== "");
  }

  get isOdd() {
    return this.#oddBoxes.length > 0;
  }

  get showsWorking() {
    const odd = this.#oddBoxes.map((box) => box.value);
    if (!this.isComplete || !odd.every((text) => /\d/.test(text))) return false;
    const calculation = this.#usedBoxes.length > 0 ? (this.#calculation?.value ?? "") : "";
    return super.showsWorking || [calculation, ...odd].some(hasArithmetic);
  }

  /** @param {unknown} answers One text, or the least and the most of each component. */
  isAmong(answers) {
    if (!Array.isArray(answers)) return super.isAmong(answers);
    const numbers = this.#usedBoxes.map((box) => plainNumber(box.value)?.value ?? NaN);
    if (numbers.length !== answers.length) return false;
    return answers.every(([least, most], at) => least <= numbers[at] && numbers[at] <= most);
  }

  /** @param {string} warning */
  markFaults(warning) {
    const isBeingTyped = (/** @type {HTMLInputElement} */ box) =>
      box === document.activeElement && STARTED_NUMBER.test(box.value.trim());
    const odd = this.#oddBoxes.filter((box) => !isBeingTyped(box));
    for (const box of this.#boxes) box.setAttribute("aria-invalid", String(odd.includes(box)));
    this.element.classList.toggle("begun", this.text !== "" && !this.isComplete);
    this.element.classList.toggle("says-none", this.#none?.checked ?? false);
    say(find(this.element, ".warning", HTMLElement), odd.length > 0 ? warning : "");
  }
};
