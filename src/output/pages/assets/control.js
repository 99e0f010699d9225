// All that a page knows of a control. The rest is in that control's own file in controls/.

import { isBeingTyped, isFilled, numberIn, plainNumber } from "./number-box.js";
import { find, findAll, say } from "./page.js";

/** @typedef {Map<string, number>} Parts Numbers by their names or places. */
/** @typedef {{ name: string, list?: Parts }} Pick */

/**
 * A control overrides `text` and `show`, and whatever else does not hold for it. After each change
 * by the student, an `input` event must bubble up from it.
 */
export class Control {
  /** @param {HTMLElement} element As field.rs writes it. */
  constructor(element) {
    this.element = element;
    this.key = element.dataset.key ?? "";
    this.label = element.getAttribute("aria-label") ?? "";
    /** The tick which says that there is nothing, such as the centre of no neighbours. */
    this.none = findAll(element, ".none", HTMLInputElement).at(0);
    element.addEventListener("input", ({ target }) => {
      if (this.none && target !== this.none) this.none.checked = false;
    });
  }

  /** The answer as a file holds it; empty if there is none. */
  get text() {
    return "";
  }

  /**
   * Sets the control to a text that it gave. Returns false for one that it cannot hold.
   * @param {string} text
   * @returns {boolean}
   */
  show(text) {
    return text === "";
  }

  /**
   * Ticks "none" if the text says so, and returns what is left to show.
   * @param {string} text
   */
  showNone(text) {
    if (this.none) this.none.checked = text === this.none.value;
    return this.none?.checked ? "" : text;
  }

  clear() {
    this.show("");
  }

  changed() {
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  get boxes() {
    return findAll(this.element, ".box input", HTMLInputElement);
  }

  /** The boxes for numbers that count, which none do while "none" is ticked. */
  get usedBoxes() {
    return this.none?.checked ? [] : this.boxes;
  }

  get oddBoxes() {
    return this.usedBoxes.filter((box) => isFilled(box) && !plainNumber(box.value));
  }

  get isComplete() {
    return this.text !== "" && this.usedBoxes.every(isFilled);
  }

  /** Whether it holds text that only the grader can read, if anyone can. */
  get isOdd() {
    return this.oddBoxes.length > 0;
  }

  /** Whether the grader will take it for working that is shown. */
  get showsWorking() {
    return this.isComplete && "working" in this.element.dataset;
  }

  /** @returns {Parts} What the practice page compares, where that is not the text. */
  get parts() {
    return new Map(this.usedBoxes.map((box, at) => [String(at), numberIn(box)]));
  }

  /** @returns {Pick[]} Those of an answer that is made one name after another. */
  get picks() {
    return [];
  }

  /** @returns {string[]} The nodes of a figure that it takes a click on. */
  get nodes() {
    return [];
  }

  /**
   * Takes a click on one of those. Returns a box if a number is now to be typed into that.
   * @param {string} _node
   * @returns {HTMLInputElement | void}
   */
  click(_node) {}

  /** @returns {[node: string, mark: string][]} What a figure shows of the answer. */
  get marks() {
    return this.picks.map(({ name }, at) => [name, `#${at + 1}`]);
  }

  /**
   * Marks what needs another look.
   * @param {string} warning What to say if it is odd.
   */
  markFaults(warning) {
    const odd = this.oddBoxes.filter((box) => !isBeingTyped(box));
    for (const box of this.boxes) box.setAttribute("aria-invalid", String(odd.includes(box)));
    this.element.classList.toggle("begun", this.text !== "" && !this.isComplete);
    this.element.classList.toggle("says-none", this.none?.checked ?? false);
    say(find(this.element, ".warning", HTMLElement), odd.length > 0 ? warning : "");
  }

  focus() {
    find(this.element, "input, select, textarea", HTMLElement).focus();
  }
}

/** @type {Record<string, typeof Control>} By the names that control.rs gives them. */
export const CONTROLS = {};

/** @param {HTMLElement} element */
export function controlOf(element) {
  return new CONTROLS[element.dataset.control ?? ""](element);
}

/**
 * The names that a text lists with commas. A name may hold a comma itself.
 * @param {string} text
 * @param {string[]} names
 * @returns {string[]}
 */
export function listedIn(text, names) {
  const listed = [];
  let [name, rest] = named(`${text}, `, ", ", names);
  while (name) {
    listed.push(name);
    [name, rest] = named(rest, ", ", names);
  }
  return listed;
}

/**
 * The longest of the names that a text starts with before a sign, and what follows the sign.
 * @param {string} text
 * @param {string} sign
 * @param {string[]} names
 * @returns {[name: string, rest: string]}
 */
export function named(text, sign, names) {
  const fitting = names.filter((name) => text.startsWith(name + sign));
  const name = fitting.reduce((a, b) => (b.length > a.length ? b : a), "");
  return [name, name && text.slice(name.length + sign.length)];
}
