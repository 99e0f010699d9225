// Compares an answer with what outcome.rs has worked out.

import { worded } from "./page.js";

/** @typedef {import("./control.js").Parts} Parts */
/** @typedef {Record<string, [least: number, most: number]>} Ranges By names, or a list of them. */

/**
 * As outcome.rs explains them.
 * @typedef {object} Terms
 * @property {number} [period]
 * @property {boolean} [butOne]
 * @property {number[]} [ruledOutBy]
 * @property {number[]} [ways]
 * @property {boolean} [needsWay]
 * @property {number} [extraCancels]
 */

/**
 * The names or places of an answer's faults, and a sentence for each sort of them.
 * @param {Ranges} ranges
 * @param {Parts} parts
 */
export function compared(ranges, parts, period = 0) {
  const isWithin = (/** @type {string} */ name) => {
    const [[least, most], number = NaN] = [ranges[name], parts.get(name)];
    const periods = period && Math.round((number - (least + most) / 2) / period) * period;
    return least <= number - periods && number - periods <= most;
  };
  const wanted = Object.keys(ranges);
  const wrong = wanted.filter((name) => parts.has(name) && !isWithin(name));
  const missing = wanted.filter((name) => !parts.has(name));
  const extra = [...parts.keys()].filter((name) => !Object.hasOwn(ranges, name));
  const faults = Object.entries({
    parts_wrong: wrong,
    parts_missing: missing,
    parts_too_many: extra,
  })
    .filter(([, names]) => names.length > 0)
    .map(([id, names]) => worded(id, { names: names.join(", ") }));
  return { wanted, wrong, missing, extra, faults: faults.join(" ") };
}

export class Outcome {
  /** @type {string | Ranges} */
  #answers;

  /** @param {HTMLTemplateElement} template As practice.rs writes it. */
  constructor(template) {
    this.template = template;
    this.#answers = JSON.parse(template.dataset.answers ?? "");
    /** @type {Terms} */
    this.terms = JSON.parse(template.dataset.terms ?? "");
    this.isRight = template.matches(".good");
  }

  /** @param {number[] | undefined} open The ways that are still open, unless all are. */
  liesOn(open) {
    return !this.terms.needsWay || !open || open.some((way) => this.terms.ways?.includes(way));
  }

  /**
   * @param {string} text
   * @param {Parts} parts
   */
  fits(text, parts) {
    if (typeof this.#answers === "string") return this.#answers === text;
    const { wrong, missing, extra } = compared(this.#answers, parts, this.terms.period);
    return missing.length + extra.length === 0 && wrong.length === (this.terms.butOne ? 1 : 0);
  }

  /**
   * What the parts of an answer earn by this outcome, and which are at fault.
   * @param {Parts} parts
   */
  shareOf(parts) {
    const { extraCancels } = this.terms;
    if (typeof this.#answers === "string" || extraCancels === undefined)
      return { share: 0, faults: "" };
    const { wanted, wrong, missing, extra, faults } = compared(this.#answers, parts);
    const earned = wanted.length - wrong.length - missing.length - extra.length * extraCancels;
    return { share: Number((earned / wanted.length).toFixed(9)), faults };
  }
}
