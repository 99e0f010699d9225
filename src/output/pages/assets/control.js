// All that a page knows of a control. The rest is in that control's own file in controls/.

import { find, say } from "./page.js";

/** The text of an answer that there is none of, such as the centre of no neighbours. */
export const NONE = "none";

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

  clear() {
    this.show("");
  }

  get isComplete() {
    return this.text !== "";
  }

  /** Whether it holds text that only the grader can read, if anyone can. */
  get isOdd() {
    return false;
  }

  /** Whether the grader will take it for working that is shown. */
  get showsWorking() {
    return this.isComplete && "working" in this.element.dataset;
  }

  /**
   * Whether its answer is one of those that the practice page has an outcome for.
   * @param {unknown} answers As outcome.rs writes them.
   */
  isAmong(answers) {
    return this.text === answers;
  }

  /**
   * Marks what needs another look.
   * @param {string} warning What to say if it is odd.
   */
  markFaults(warning) {
    say(find(this.element, ".warning", HTMLElement), this.isOdd ? warning : "");
  }

  focus() {
    find(this.element, "input, textarea", HTMLElement).focus();
  }
}

/** @type {Record<string, typeof Control>} By the names that control.rs gives them. */
export const CONTROLS = {};

/** @param {HTMLElement} element */
export function controlOf(element) {
  return new CONTROLS[element.dataset.control ?? ""](element);
}
