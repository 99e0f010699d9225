// The practice page. All values are worked out beforehand, so it only compares.

import { controlOf } from "./control.js";
import { connectFigure } from "./figure.js";
import { recall, remember, storageName } from "./memory.js";
import { Outcome } from "./outcome.js";
import { find, findAll, say, worded } from "./page.js";
import { followPicks } from "./stages.js";

/**
 * What is said of an answer.
 * @typedef {object} Verdict
 * @property {HTMLTemplateElement} template
 * @property {string} [reason]
 */

/**
 * A verdict that is the same for every step.
 * @param {string} name As practice.rs has it.
 * @returns {Verdict}
 */
function general(name, reason = "") {
  const template = find(document, `main > template[data-name=${name}]`, HTMLTemplateElement);
  return { template, reason };
}

class PracticeStep {
  #form;
  #above;
  #verdict;
  #outcomes;
  /** @type {import("./stages.js").Stage[] | null} */
  #stages;
  /** @type {Outcome[]} Those that its answer is among, as of the last review. */
  #fitting = [];
  #isRight = false;
  /** @type {number[] | undefined} The right ways that fit the answers down to this one. */
  #ways;

  /**
   * @param {HTMLFormElement} form
   * @param {PracticeStep[]} above
   */
  constructor(form, above) {
    this.#form = form;
    this.#above = above;
    this.#verdict = find(form, ".verdict", HTMLElement);
    this.#outcomes = findAll(form, "[data-answers]", HTMLTemplateElement).map(
      (it) => new Outcome(it),
    );
    this.#stages = JSON.parse(form.dataset.stages ?? "null");
    this.place = Number(form.dataset.place);
    this.control = controlOf(find(form, ".answer", HTMLElement));
    this.isChecked = false;
  }

  /** @param {number[]} places */
  #stepsAt(places = []) {
    return this.#above.filter(({ place }) => places.includes(place));
  }

  get #inputs() {
    return this.#stepsAt(JSON.parse(this.#form.dataset.buildsOn ?? "[]"));
  }

  get #isReady() {
    return this.control.isComplete && !this.control.isOdd;
  }

  get #waysAbove() {
    const above = this.#above.at(-1);
    return above && above.#ways;
  }

  /** The outcomes that the answers above leave possible. */
  get #possible() {
    const isRuledOut = (/** @type {Outcome} */ { terms }) =>
      this.#stepsAt(terms.ruledOutBy).some((step) => step.#isRight);
    return this.#outcomes.filter((it) => it.liesOn(this.#waysAbove) && !isRuledOut(it));
  }

  /** Compares its answer with the outcomes. The steps above must have done so. */
  compare() {
    const { text, parts, picks } = this.control;
    this.#fitting = this.#isReady ? this.#possible.filter((it) => it.fits(text, parts)) : [];
    const right = this.#fitting.filter((outcome) => outcome.isRight);
    const followed = this.#stages && followPicks(this.#stages, picks, true);
    this.#isRight = followed ? followed.name === "correct" : right.length > 0;

    // A way that is whole periods off is open only to an answer that takes it.
    const taken = this.#isRight
      ? right
      : this.#outcomes.filter((it) => it.isRight && it.terms.period);
    const ways = taken.flatMap(({ terms }) => terms.ways ?? []);
    const left = this.#waysAbove?.filter((way) => ways.includes(way)) ?? ways;
    this.#ways = left.length > 0 ? left : this.#waysAbove;
  }

  /** Whether its answer may be a right one that the page does not know. */
  get #isUnsure() {
    if (this.#stages) return followPicks(this.#stages, this.control.picks, true).name === "unsure";
    return "incomplete" in this.#form.dataset && this.#fitting.length === 0;
  }

  /**
   * The first wrong step that this one builds on. What follows from it can match a mistake by
   * chance, so none is named until it is mended.
   * @returns {PracticeStep | undefined}
   */
  get #cause() {
    if (!this.#isReady || this.#isRight) return undefined;
    return this.#inputs.find((step) => step.#isReady && !step.#isRight && !step.#isUnsure);
  }

  /** @returns {Verdict | undefined} */
  get #outcome() {
    const { picks, parts, isOdd } = this.control;
    const [fitting] = this.#fitting;
    if (this.#stages && picks.length > 0 && !isOdd) {
      const { name, reason } = followPicks(this.#stages, picks, this.isChecked);
      const isNamed = name === "wrong" && fitting && !fitting.isRight;
      return isNamed ? { template: fitting.template, reason } : general(name, reason);
    }
    if (!this.isChecked) return undefined;
    if (!this.#isReady) return isOdd ? undefined : general("unchecked");
    if (this.#isRight) return general("correct");
    if (this.#cause) return general("earlier");
    if (this.#isUnsure) return general("unsure");

    const shares = this.#possible.map((outcome) => outcome.shareOf(parts));
    const [best] = shares.filter(({ share }) => share > 0).sort((a, b) => b.share - a.share);
    if (fitting) return { template: fitting.template, reason: best?.faults };
    if (best) return general("partly", best.faults);
    return general(this.#inputs.some((step) => !step.#isReady) ? "wrong-after-gap" : "wrong");
  }

  check() {
    this.isChecked = true;
    this.#cause?.check();
  }

  /** Brings what it says up to date with its own answer and those above. */
  review() {
    this.control.markFaults(worded("practice_odd_number"));
    const { template: outcome, reason } = this.#outcome ?? {};
    const words = document.createDocumentFragment();
    if (outcome) words.append(outcome.content.cloneNode(true));
    if (reason) find(words, "p", HTMLElement).append(" ", reason);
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
    if (outcome && !cause && !outcome.matches(".good")) working.hidden = false;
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
    form.oninput = () => {
      step.isChecked = false;
      changed();
    };
    form.onsubmit = () => {
      step.check();
      changed();
    };
  }
  const controls = steps.map(({ control }) => control);
  const figure = connectFigure(problem.querySelector("form"), controls);
  review();
  problem.disabled = false;

  function review() {
    for (const step of steps) step.compare();
    for (const step of steps) step.review();
    figure?.review();
  }

  function changed() {
    review();
    for (const step of steps) {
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
