// Names, picked one after another.

import { CONTROLS, Control, listedIn } from "../control.js";
import { Growing, menuIn, namesIn } from "../growing.js";
import { find } from "../page.js";

export class Sequence extends Control {
  list = new Growing(this.element);
  #names = namesIn(this.list.next);

  /** @param {HTMLElement} element */
  constructor(element) {
    super(element);
    element.addEventListener("input", () => this.list.tidy());
    find(element, ".undo", HTMLButtonElement).onclick = () => {
      if (!this.none?.checked) this.list.filled.at(-1)?.remove();
      this.changed();
    };
  }

  /** @returns {import("../control.js").Pick[]} */
  get picks() {
    return this.none?.checked ? [] : this.list.filled.map((item) => ({ name: menuIn(item).value }));
  }

  get text() {
    return this.none?.checked ? this.none.value : this.picks.map(({ name }) => name).join(", ");
  }

  /** @param {string} text */
  show(text) {
    const names = listedIn(this.showNone(text), this.nodes);
    this.list.show(names, (item, name) => (menuIn(item).value = name));
    return this.text === text;
  }

  get nodes() {
    return this.#names;
  }

  /** @param {string} node */
  click(node) {
    const menu = menuIn(this.list.next);
    menu.value = node;
    menu.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

CONTROLS.sequence = Sequence;
