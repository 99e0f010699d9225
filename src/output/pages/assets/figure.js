// Answers that are given by clicking the nodes of a task's figure. The controls below hold them,
// and do the same by keyboard.

import { findAll, say, worded } from "./page.js";

/** @typedef {import("./control.js").Control} Control */

/** The mark that is drawn across a node, and not at its corner. */
export const STRUCK = "✕";

/**
 * Connects the figure between a task's heading and its first form, if a control takes its nodes.
 * @param {Element | null} form
 * @param {Control[]} controls
 */
export function connectFigure(form, controls) {
  let part = form?.previousElementSibling;
  for (; part && !part.matches("form, h2"); part = part.previousElementSibling) {
    const figure = part.querySelector("[data-node]")?.closest("figure");
    if (!figure) continue;
    const names = findAll(figure, "[data-node]", SVGElement).map(({ dataset }) => dataset.node);
    const takers = controls.filter(
      ({ nodes }) => nodes.length > 0 && nodes.every((it) => names.includes(it)),
    );
    return takers.length > 0 ? new ClickedFigure(figure, part, takers) : undefined;
  }
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function buttonFor(label, onclick) {
  return Object.assign(document.createElement("button"), {
    type: "button",
    textContent: label,
    onclick,
  });
}

/** The unseen area that takes a node's click. */
function areaOf(/** @type {Element} */ node) {
  return findAll(node, ":scope > rect", SVGRectElement).slice(-1)[0];
}

class ClickedFigure {
  #figure;
  #nodes;
  #buttons;
  /** The control that a click goes to. */
  #target;
  #undo = buttonFor(worded("page_undo"), () => this.#targetsUndo?.click());
  #verdict = document.createElement("p");

  /**
   * @param {HTMLElement} figure
   * @param {Element} block What holds it.
   * @param {Control[]} controls
   */
  constructor(figure, block, controls) {
    this.#figure = figure;
    this.#nodes = findAll(figure, "[data-node]", SVGElement);
    this.#target = controls[0];
    this.#buttons = new Map(controls.map((it) => [it, buttonFor(it.label, () => this.#aimAt(it))]));
    for (const it of controls) it.element.addEventListener("focusin", () => this.#aimAt(it));
    for (const node of this.#nodes) node.onclick = () => this.#click(node);

    const pointer = Object.assign(document.createElement("div"), { className: "pointer" });
    const row = Object.assign(document.createElement("div"), { className: "buttons" });
    row.append(worded("page_click_goes_to"), ...this.#buttons.values(), this.#undo);
    // Below the figure, so that no node moves as its words change.
    pointer.append(row, this.#verdict);
    block.after(pointer);
  }

  get #targetsUndo() {
    return findAll(this.#target.element, ".undo", HTMLButtonElement).at(0);
  }

  /** @param {Control} control */
  #aimAt(control) {
    this.#target = control;
    this.review();
  }

  /** @param {SVGElement} node */
  #click(node) {
    const box = node.matches(".clickable") && this.#target.click(node.dataset.node ?? "");
    if (box) this.#typeOn(node, box);
  }

  /**
   * Lays a copy of a box over a node for as long as it is typed in.
   * @param {SVGElement} node
   * @param {HTMLInputElement} box
   */
  #typeOn(node, box) {
    const copy = /** @type {HTMLInputElement} */ (box.cloneNode());
    const [area, frame] = [areaOf(node), this.#figure].map((it) => it.getBoundingClientRect());
    copy.className = "on-node";
    copy.style.left = `clamp(2rem, ${area.x + area.width / 2 - frame.x}px, 100% - 2rem)`;
    copy.style.top = `${area.y + area.height / 2 - frame.y}px`;
    copy.oninput = () => {
      box.value = copy.value;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    };
    copy.onkeydown = ({ key }) => void (["Enter", "Escape"].includes(key) && copy.blur());
    copy.onblur = () => copy.remove();
    this.#figure.append(copy);
    copy.focus();
    copy.select();
  }

  /** Shows the answer that a click goes to, on the nodes. */
  review() {
    const { nodes, marks, element } = this.#target;
    for (const [control, button] of this.#buttons) {
      button.setAttribute("aria-pressed", String(control === this.#target));
    }
    this.#undo.hidden = !this.#targetsUndo;
    // That of the first step stands right below.
    const verdict = element.closest("form + form")?.querySelector(".verdict");
    this.#verdict.className = verdict?.className ?? "";
    this.#verdict.classList.replace("verdict", "notice");
    say(this.#verdict, verdict?.textContent?.trim() ?? "");

    for (const old of this.#figure.querySelectorAll(".mark")) old.remove();
    for (const node of this.#nodes) {
      const own = marks.flatMap(([name, mark]) => (name === node.dataset.node ? [mark] : []));
      node.classList.toggle("clickable", nodes.includes(node.dataset.node ?? ""));
      node.classList.toggle("marked", own.length > 0);
      if (own.length > 0) node.after(markOn(areaOf(node), own.join(", ")));
    }
  }
}

/**
 * @param {SVGRectElement} area
 * @param {string} text
 */
function markOn(area, text) {
  const [x, y, width, height] = [area.x, area.y, area.width, area.height].map(
    (it) => it.baseVal.value,
  );
  const isStruck = text === STRUCK;
  const mark = document.createElementNS("http://www.w3.org/2000/svg", "text");
  mark.setAttribute("class", isStruck ? "mark struck" : "mark");
  mark.setAttribute("x", String(isStruck ? x + width / 2 : x + width - 1));
  mark.setAttribute("y", String(isStruck ? y + height / 2 : y + 12));
  mark.textContent = text;
  return mark;
}
