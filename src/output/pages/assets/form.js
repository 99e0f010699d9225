// The names and answers on the page, and what is still to be done about them.

import { controlOf } from "./control.js";
import { connectFigure } from "./figure.js";
import { find, findAll, say, worded } from "./page.js";

/** @typedef {import("./file.js").Work} Work */
/** @typedef {{ label: string, focus: () => void }} Destination */

/** A task lists so many of its empty answers. */
const MOST_LISTED = 10;

export class AnswerForm {
  #names = find(document, ".names", HTMLElement);
  #tasks = findAll(document, "form[data-task]", HTMLFormElement).map((form) => {
    const fields = findAll(form, ".answer", HTMLElement).map(controlOf);
    return {
      id: form.dataset.task ?? "",
      varies: "varies" in form.dataset,
      fields,
      /** Only a task that wants working has one. */
      warning: findAll(form, ".no-working", HTMLElement).at(0),
      figure: connectFigure(form, fields),
    };
  });

  get #nameBoxes() {
    return findAll(this.#names, "input", HTMLInputElement);
  }

  /** @returns {Work} */
  get work() {
    return {
      members: this.#nameBoxes.map((box) => box.value.trim()).filter((name) => name !== ""),
      entries: this.#tasks.flatMap(({ id, fields }) =>
        fields.map(({ key, text }) => ({ task: id, key, text })),
      ),
    };
  }

  /**
   * Shows this work in place of all that was there, and returns the entries that no field can hold.
   * @param {Work} work
   */
  show({ members, entries }) {
    while (this.#nameBoxes.length < members.length) this.#addNameBox();
    for (const [at, box] of this.#nameBoxes.entries()) box.value = members[at] ?? "";
    for (const field of this.#tasks.flatMap((task) => task.fields)) field.clear();
    return entries.filter(({ task, key, text }) => {
      const fields = this.#tasks.find(({ id }) => id === task)?.fields;
      return text !== "" && !fields?.find((field) => field.key === key)?.show(text);
    });
  }

  /** The tasks in which each team has its own numbers, as a list to show. */
  get varyingTasks() {
    return this.#tasks.flatMap(({ id, varies }) => (varies ? [id] : [])).join(", ");
  }

  /**
   * This work without its answers to those tasks.
   * @template {Work} T
   * @param {T} work
   * @returns {T}
   */
  forAnyNumbers(work) {
    const varying = this.#tasks.filter(({ varies }) => varies).map(({ id }) => id);
    return { ...work, entries: work.entries.filter(({ task }) => !varying.includes(task)) };
  }

  #addNameBox() {
    const label = document.createElement("label");
    const box = Object.assign(document.createElement("input"), { autocomplete: "off" });
    label.append(worded("page_name_numbered", { number: this.#nameBoxes.length + 1 }), box);
    this.#names.append(label);
  }

  /** Brings the warnings, the count and the list of what is left up to date. */
  review() {
    const boxes = this.#nameBoxes;
    const isNamed = boxes.map((box) => box.value.trim() !== "");
    const most = Number(this.#names.dataset.most ?? Infinity);
    if (!isNamed.includes(false) && boxes.length < most) this.#addNameBox();

    const left = [];
    const named = isNamed.filter(Boolean).length;
    if (named === 0 || named > most) {
      const label = named === 0 ? worded("page_no_names") : worded("page_many_names", { most });
      left.push(reminder("", [{ label, focus: () => boxes[0].focus() }]));
    }
    for (const { id, fields, warning, figure } of this.#tasks) {
      figure?.review();
      for (const field of fields) field.markFaults(worded("page_odd_number"));
      const empty = fields.filter((field) => !field.isComplete);
      const odd = fields.filter((field) => field.isOdd);
      if (empty.length > 0) left.push(reminder(worded("page_still_empty", { task: id }), empty));
      if (odd.length > 0) left.push(reminder(worded("page_still_odd", { task: id }), odd));
      if (!warning) continue;
      warning.hidden = empty.length === fields.length || fields.some((field) => field.showsWorking);
      if (warning.hidden) continue;
      const label = worded("page_still_bare", { task: id });
      left.push(reminder("", [{ label, focus: () => fields[0].focus() }]));
    }
    // A list that is built anew would lose the focus, or the link that is being clicked.
    const list = find(document, ".left ul", HTMLElement);
    if (list.textContent !== left.map((item) => item.textContent).join("")) list.replaceChildren(...left);
    find(document, ".left", HTMLElement).hidden = left.length === 0;
    find(document, ".nothing-left", HTMLElement).hidden = left.length > 0;

    const fields = this.#tasks.flatMap((task) => task.fields);
    const filled = fields.filter((field) => field.isComplete).length;
    say(find(document, ".count", HTMLElement), worded("page_count", { filled, all: fields.length }));
  }
}

/**
 * An item for the list of what is left, with a link to each place.
 * @param {string} lead
 * @param {Destination[]} destinations
 */
function reminder(lead, destinations) {
  const item = document.createElement("li");
  item.append(lead);
  for (const [at, destination] of destinations.slice(0, MOST_LISTED).entries()) {
    const link = Object.assign(document.createElement("a"), { href: "#", textContent: destination.label });
    link.onclick = (event) => {
      event.preventDefault();
      destination.focus();
    };
    item.append(at === 0 ? " " : " · ", link);
  }
  if (destinations.length > MOST_LISTED) item.append(" · …");
  return item;
}
