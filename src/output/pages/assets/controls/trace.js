// A line for each round: a name that is taken, and the names that are then open.

import { CONTROLS, named } from "../control.js";
import { Growing, menuIn } from "../growing.js";
import { BETWEEN, GAP, fill, isInfinite, numberIn, textIn } from "../number-box.js";
import { Sequence } from "./sequence.js";

/** @typedef {[name: string, number: string]} Entry */

/** @param {Element} round */
const entriesOf = (round) => new Growing(round).filled;

/** @param {Element} item */
const nameIn = (item) => menuIn(item).value || GAP;

/** @param {Element} round */
function writtenEntries(round) {
  return entriesOf(round).map((item) => {
    const box = item.querySelector("input");
    return /** @type {Entry} */ ([nameIn(item), box ? textIn(box) : ""]);
  });
}

/**
 * @param {Element} round
 * @param {Entry[]} entries
 */
function showEntries(round, entries) {
  new Growing(round).show(entries, (item, [name, number]) => {
    menuIn(item).value = name === GAP ? "" : name;
    for (const box of item.querySelectorAll("input")) fill(box, number);
  });
}

CONTROLS.trace = class extends Sequence {
  /** @type {WeakSet<Element>} The rounds whose open names the student has given. */
  #written = new WeakSet();

  /** @param {HTMLElement} element */
  constructor(element) {
    super(element);
    element.addEventListener("input", ({ target }) => {
      const rounds = this.list.filled;
      const at = rounds.findIndex((round) => target instanceof Node && round.contains(target));
      if (at < 0) return;
      const round = rounds[at];
      if (target !== menuIn(round)) this.#written.add(round);
      // An entry is removed by taking its name away.
      if (target instanceof HTMLSelectElement && target !== menuIn(round) && !target.value) {
        for (const box of target.parentElement?.querySelectorAll("input") ?? []) box.value = "";
      }
      if (this.#written.has(round)) return void new Growing(round).tidy();
      // A new round starts from the student's own line above, as it would on paper.
      const taken = menuIn(round).value;
      const above = at > 0 && taken ? writtenEntries(rounds[at - 1]) : [];
      showEntries(
        round,
        above.filter(([name]) => name !== taken),
      );
    });
  }

  get usedBoxes() {
    return this.list.filled.flatMap(entriesOf).flatMap((it) => [...it.querySelectorAll("input")]);
  }

  get isComplete() {
    const items = this.list.filled.flatMap((round) => [round, ...entriesOf(round)]);
    return super.isComplete && items.every((item) => menuIn(item).value !== "");
  }

  get picks() {
    return this.list.filled.map((round) => {
      const list = new Map();
      for (const item of entriesOf(round)) {
        const [name, box] = [nameIn(item), item.querySelector("input")];
        // A node at an infinite cost has not been reached.
        if (box && isInfinite(box)) continue;
        const number = box ? numberIn(box) : 0;
        list.set(name, (list.get(name) ?? number) === number ? number : NaN);
      }
      return { name: nameIn(round), list };
    });
  }

  get text() {
    const line = (/** @type {Element} */ round) => {
      const entries = writtenEntries(round).map((entry) => entry.filter(Boolean).join(" = "));
      return `${nameIn(round)}: ${entries.join(BETWEEN) || "{}"}`;
    };
    return this.list.filled.map(line).join("\n");
  }

  /** @param {string} text */
  show(text) {
    const names = [...this.nodes, GAP];
    /** @returns {Entry} */
    const entry = (/** @type {string} */ it) =>
      names.includes(it) ? [it, ""] : named(it, " = ", names);
    this.list.show(text.split("\n").filter(Boolean), (round, line) => {
      const [taken, open] = named(line, ": ", names);
      menuIn(round).value = taken === GAP ? "" : taken;
      showEntries(round, open.split(BETWEEN).map(entry));
      this.#written.add(round);
    });
    return this.text === text;
  }
};
