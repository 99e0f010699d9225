// Some of the candidates, or none of them.

import { CONTROLS, Control, listedIn } from "../control.js";
import { STRUCK } from "../figure.js";
import { findAll } from "../page.js";

CONTROLS.members = class extends Control {
  #ticks = findAll(this.element, "input:not(.none)", HTMLInputElement);
  #texts = this.#ticks.map(({ dataset }) => dataset.text ?? "");
  /** @type {Map<string, string[]>} The members that other names stand for. */
  #groups;

  /** @param {HTMLElement} element */
  constructor(element) {
    super(element);
    const groups = element.querySelector("[data-groups]")?.getAttribute("data-groups");
    this.#groups = new Map(Object.entries(JSON.parse(groups ?? "{}")));
    this.none?.addEventListener("input", () => {
      for (const tick of this.#ticks) tick.checked = false;
    });
  }

  get #chosen() {
    return this.#texts.filter((_, at) => this.#ticks[at].checked);
  }

  /** Letters such as `a)` would not pair up with braces. */
  get #hasBraces() {
    return this.#texts.every((text) => /^\d+$/.test(text));
  }

  get text() {
    if (this.none?.checked) return this.none.value;
    const listed = this.#chosen.join(", ");
    return listed && this.#hasBraces ? `{${listed}}` : listed;
  }

  /** @param {string} text */
  show(text) {
    const listed = this.showNone(text);
    const chosen = listedIn(this.#hasBraces ? listed.slice(1, -1) : listed, this.#texts);
    for (const [at, tick] of this.#ticks.entries()) tick.checked = chosen.includes(this.#texts[at]);
    return this.text === text;
  }

  get parts() {
    return new Map(this.#chosen.map((name) => [name, 0]));
  }

  get nodes() {
    return [...this.#ticks.map(({ value }) => value), ...this.#groups.keys()];
  }

  /** @param {string} node */
  #ticksOf(node) {
    const members = this.#groups.get(node) ?? [node];
    return this.#ticks.filter(({ value }) => members.includes(value));
  }

  /** @param {string} node */
  #has(node) {
    return this.#ticksOf(node).every(({ checked }) => checked);
  }

  /** @param {string} node */
  click(node) {
    const had = this.#has(node);
    for (const tick of this.#ticksOf(node)) tick.checked = !had;
    this.changed();
  }

  /** @returns {[string, string][]} */
  get marks() {
    return this.nodes.filter((node) => this.#has(node)).map((node) => [node, STRUCK]);
  }
};
