// The controls for one answer, and the text that stands for them in an answer file.

import { find, findAll, say, worded } from "./page.js";

const DECIMAL = String.raw`(\d{1,20}(?:[.,]\d{0,20})?|[.,]\d{1,20})`;
const NUMBER = new RegExp(String.raw`^(?:\+|([-−–]))?\s*${DECIMAL}(?:\s*/\s*${DECIMAL})?$`);
/** What is no number yet, but is one after the next digit. */
const STARTED_NUMBER = /^[-+−–]?\s*(?:[.,]|[\d.,]+\s*\/)?$/;

const NONE = "none";
/** Stands for an empty box beside a filled one. It cannot be read, so a teacher looks at the answer. */
const GAP = "?";
/** Components are parted by semicolons, so that no comma in a box can part them. */
const BETWEEN = "; ";
/** The result has a line of its own, where no remark in the calculation can hide it. */
const BEFORE_RESULT = "\n= ";

/**
 * A decimal number with either mark, or a fraction, in its plainest spelling. Nothing else is read here.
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

export class Field {
  /** One for each component of a numeric answer. */
  #boxes;
  /** The buttons of a choice, or the ticks of a set. */
  #options;
  #none;
  #calculation;
  #prose;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.key = element.dataset.key ?? "";
    this.label = element.getAttribute("aria-label") ?? "";
    this.#boxes = findAll(element, ".box input", HTMLInputElement);
    this.#options = findAll(element, ".option input:not(.none)", HTMLInputElement);
    this.#none = findAll(element, ".none", HTMLInputElement).at(0);
    this.#calculation = findAll(element, ".calculation input", HTMLInputElement).at(0);
    this.#prose = findAll(element, "textarea", HTMLTextAreaElement).at(0);
    element.addEventListener("input", (event) => {
      const isNone = event.target === this.#none;
      if (isNone) for (const option of this.#options) option.checked = false;
      if (this.#none && !isNone) this.#none.checked = false;
    });
  }

  /** The answer as a file holds it; empty if there is none. */
  get text() {
    if (this.#prose) return this.#prose.value.trim();
    if (this.#none?.checked) return NONE;
    if (this.#boxes.length === 0) {
      const chosen = this.#options.filter((option) => option.checked).map((option) => option.value);
      return this.#none && chosen.length > 0 ? `{${chosen.join(", ")}}` : chosen.join();
    }
    const parts = this.#boxes.map((box) => plainNumber(box.value)?.text ?? box.value.trim());
    const calculation = this.#calculation?.value.trim();
    if (!calculation && parts.every((part) => part === "")) return "";
    const joined = parts.map((part) => part || GAP).join(BETWEEN);
    const result = parts.length > 1 ? `(${joined})` : joined;
    return calculation ? calculation + BEFORE_RESULT + result : result;
  }

  /**
   * Sets the controls to a text that they gave. Returns false for any other, which they cannot hold.
   * @param {string} text
   */
  show(text) {
    if (this.#prose) {
      this.#prose.value = text;
      return true;
    }
    if (this.#none) this.#none.checked = text === NONE;
    if (this.#boxes.length > 0) return this.#showNumbers(this.#none?.checked ? "" : text);
    const chosen = this.#none ? text.slice(1, -1).split(", ") : [text];
    for (const option of this.#options) option.checked = chosen.includes(option.value);
    return this.text === text;
  }

  /** @param {string} text */
  #showNumbers(text) {
    const [result = "", calculation = "", ...more] = text.split(BEFORE_RESULT).reverse();
    const last = this.#boxes.length - 1;
    const parts = last === 0 ? [result] : (result.match(/^\((.*)\)$/)?.[1].split(BETWEEN) ?? []);
    // A semicolon that was typed into a box makes more parts than there are boxes.
    const values = [...parts.slice(0, last), parts.slice(last).join(BETWEEN)];
    for (const [at, box] of this.#boxes.entries()) {
      const value = values[at] === GAP ? "" : (values[at] ?? "");
      box.value = plainNumber(value) ? value.replaceAll(".", worded("decimal_mark")) : value;
    }
    if (this.#calculation) this.#calculation.value = calculation;
    const hasRoom = more.length === 0 && (calculation === "" || this.#calculation !== undefined);
    return text === "" || (parts.length > last && hasRoom && !(calculation + result).includes("\n"));
  }

  /** The boxes that count, which none do while "none" is ticked. */
  get #usedBoxes() {
    return this.#none?.checked ? [] : this.#boxes;
  }

  get #oddBoxes() {
    return this.#usedBoxes.filter((box) => box.value.trim() !== "" && !plainNumber(box.value));
  }

  /** The value in each box. It counts only if the field is complete and not odd. */
  get numbers() {
    return this.#usedBoxes.map((box) => plainNumber(box.value)?.value ?? NaN);
  }

  get isComplete() {
    return this.text !== "" && this.#usedBoxes.every((box) => box.value.trim() !== "");
  }

  /** Whether a box holds something other than a plain number. */
  get isOdd() {
    return this.#oddBoxes.length > 0;
  }

  /** Whether it is a step of working that is sure to be read, or a result with arithmetic before it. */
  get showsWorking() {
    if (!this.isComplete || this.isOdd) return false;
    const calculation = this.#usedBoxes.length > 0 ? (this.#calculation?.value ?? "") : "";
    const hasArithmetic = /[*·×^]|[\p{L}\d)|]\s*[-−+]\s*[\p{L}\d(|]|[)|]\s*\//u.test(calculation);
    return "working" in this.element.dataset || hasArithmetic;
  }

  /**
   * Marks the boxes that need another look, and says `warning` if one holds no plain number.
   * @param {string} warning
   */
  markFaults(warning) {
    const isBeingTyped = (/** @type {HTMLInputElement} */ box) =>
      box === document.activeElement && STARTED_NUMBER.test(box.value.trim());
    const odd = this.#oddBoxes.filter((box) => !isBeingTyped(box));
    for (const box of this.#boxes) box.setAttribute("aria-invalid", String(odd.includes(box)));
    this.element.classList.toggle("begun", this.text !== "" && !this.isComplete);
    this.element.classList.toggle("says-none", this.#none?.checked ?? false);
    say(find(this.element, ".warning", HTMLElement), odd.length > 0 ? warning : "");
  }

  focus() {
    find(this.element, "input, textarea", HTMLElement).focus();
  }
}
