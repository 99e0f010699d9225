// The practice page. All values are worked out beforehand, so it only compares.

import { controlOf } from "./control.js";
import { recall, remember, storageName } from "./memory.js";
import { find, findAll, say, worded } from "./page.js";

/**
 * An outcome that is the same for every step.
 * @param {"wrong" | "wrong-after-gap" | "earlier" | "unchecked"} name
 */
function general(name) {
  return find(document, `main > template[data-name=${name}]`, HTMLTemplateElement);
}

class PracticeStep {
  #form;
  #above;
  #verdict;
  #outcomes;

  /**
   * @param {HTMLFormElement} form
   * @param {PracticeStep[]} above
   */
  constructor(form, above) {
    this.#form = form;
    this.#above = above;
    this.#verdict = find(form, ".verdict", HTMLElement);
    this.#outcomes = findAll(form, "[data-answers]", HTMLTemplateElement);
    this.place = Number(form.dataset.place);
    this.control = controlOf(find(form, ".answer", HTMLElement));
    this.isChecked = false;
  }

  /** @param {string | undefined} places A list of them, as practice.rs writes it. */
  #stepsAt(places) {
    const listed = new Set(JSON.parse(places ?? "[]"));
    return this.#above.filter(({ place }) => listed.has(place));
  }

  get #isReady() {
    return this.control.isComplete && !this.control.isOdd;
  }

  /** The outcomes that its answer is among. */
  get #fitting() {
    const fits = (/** @type {HTMLElement} */ { dataset }) =>
      this.control.isAmong(JSON.parse(dataset.answers ?? ""));
    return this.#isReady ? this.#outcomes.filter(fits) : [];
  }

  get #isRight() {
    return this.#fitting.at(0)?.dataset.outcome === "correct";
  }

  /**
   * The first wrong step that this one builds on. What follows from it can match a mistake by
   * chance, so none is named until it is mended.
   * @returns {PracticeStep | undefined}
   */
  get #cause() {
    if (!this.#isReady || this.#isRight) return undefined;
    const inputs = this.#stepsAt(this.#form.dataset.buildsOn);
    return inputs.find((step) => step.#isReady && !step.#isRight);
  }

  get #outcome() {
    if (!this.#isReady) return this.control.isOdd ? undefined : general("unchecked");
    if (this.#cause) return general("earlier");
    const isPossible = (/** @type {HTMLElement} */ { dataset }) =>
      !this.#stepsAt(dataset.ruledOutBy).some((step) => step.#isRight);
    const hasGap = this.#stepsAt(this.#form.dataset.buildsOn).some((step) => !step.#isReady);
    return this.#fitting.find(isPossible) ?? general(hasGap ? "wrong-after-gap" : "wrong");
  }

  check() {
    this.isChecked = true;
    this.#cause?.check();
  }

  /** Brings what it says up to date with its own answer and those above. */
  review() {
    this.control.markFaults(worded("practice_odd_number"));
    const outcome = this.isChecked ? this.#outcome : undefined;
    const words = document.createDocumentFragment();
    if (outcome) words.append(outcome.content.cloneNode(true));
    const cause = outcome && this.#cause;
    if (cause) {
      const link = Object.assign(document.createElement("a"), { href: "#" });
      link.append(cause.control.label);
      link.onclick = (event) => {
        event.preventDefault();
        cause.control.focus();
      };
      find(words, "p", HTMLElement).append(" ", link);
    }
    this.#verdict.className = `verdict ${outcome?.className ?? ""}`;
    this.#verdict.dataset.outcome = outcome?.dataset.outcome ?? "";
    // Equal words stay, so that a screen reader does not announce them again.
    if (this.#verdict.textContent !== words.textContent) this.#verdict.replaceChildren(words);
    // Once offered, the working stays, to be read while the answer is mended.
    const working = find(this.#form, "details", HTMLElement);
    if (outcome && !cause && !this.#isRight) working.hidden = false;
  }
}

/**
 * @param {HTMLFieldSetElement} problem
 * @param {string} name Under which its work is kept.
 */
async function setUpProblem(problem, name) {
  /** @type {Record<string, { text: string, isChecked: boolean }>} */
  const kept = (await recall(name)) ?? {};
  /** @type {PracticeStep[]} */
  const steps = [];
  for (const form of findAll(problem, "form", HTMLFormElement)) {
    const step = new PracticeStep(form, [...steps]);
    steps.push(step);
    step.control.show(kept[step.control.key]?.text ?? "");
    step.isChecked = kept[step.control.key]?.isChecked ?? false;
    step.review();
    form.oninput = () => {
      step.isChecked = false;
      changed();
    };
    form.onsubmit = () => {
      step.check();
      changed();
    };
  }
  problem.disabled = false;

  function changed() {
    for (const step of steps) {
      step.review();
      kept[step.control.key] = { text: step.control.text, isChecked: step.isChecked };
    }
    remember(name, kept);
  }
}

/** @param {HTMLElement} task */
async function setUpTask(task) {
  /** Each is a template until it is first shown, but for the first. */
  const problems = findAll(task, ":scope > :is(.problem, template)", HTMLElement);
  const place = find(task, ".place", HTMLElement);
  const id = task.dataset.task ?? "";
  const name = storageName("practice", id);
  const started = new Set();
  let current = 0;

  /** @param {number} number Counted from 0, and round again after the last. */
  function show(number) {
    current = (number + problems.length) % problems.length;
    const stored = problems[current];
    if (stored instanceof HTMLTemplateElement) {
      problems[current] = find(document.importNode(stored.content, true), ".problem", HTMLElement);
      stored.replaceWith(problems[current]);
    }
    const problem = problems[current];
    if (!started.has(problem) && problem instanceof HTMLFieldSetElement) {
      started.add(problem);
      setUpProblem(problem, storageName("practice", id, problem.dataset.problem ?? ""));
    }
    for (const other of problems) other.hidden = other !== problem;
    say(place, worded("practice_place", { number: current + 1, all: problems.length }));
  }

  show(Number(await recall(name)));
  for (const button of findAll(task, "[data-move]", HTMLButtonElement)) {
    button.disabled = false;
    button.onclick = () => {
      show(current + Number(button.dataset.move));
      remember(name, current);
      place.focus();
    };
  }
}

for (const task of findAll(document, "section[data-task]", HTMLElement)) setUpTask(task);
