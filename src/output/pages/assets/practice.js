// The practice page. All values are worked out beforehand, so it only compares.

import { controlOf } from "./control.js";
import { find, findAll, recall, remember, say, storageName, worded } from "./page.js";

/**
 * An outcome that is the same for every step.
 * @param {"wrong" | "unchecked"} name
 */
function general(name) {
  return find(document, `main > template[data-outcome=${name}]`, HTMLTemplateElement);
}

/** @param {HTMLFormElement} step */
function setUpStep(step) {
  const field = controlOf(find(step, ".answer", HTMLElement));
  const verdict = find(step, ".verdict", HTMLElement);
  const outcomes = findAll(step, "[data-answers]", HTMLTemplateElement);

  step.oninput = () => {
    verdict.replaceChildren();
    field.markFaults(worded("practice_odd_number"));
  };
  step.onsubmit = () => {
    const isReady = field.isComplete && !field.isOdd;
    const fitting = outcomes.find(({ dataset }) => field.isAmong(JSON.parse(dataset.answers ?? "")));
    const outcome = isReady ? (fitting ?? general("wrong")) : general("unchecked");
    verdict.className = `verdict ${outcome.className}`;
    verdict.dataset.outcome = outcome.dataset.outcome;
    verdict.replaceChildren(outcome.content.cloneNode(true));
  };
}

/** @param {HTMLElement} task */
function setUpTask(task) {
  const templates = findAll(task, ":scope > template", HTMLTemplateElement);
  const place = find(task, ".place", HTMLElement);
  const name = storageName("practice", task.dataset.task ?? "");
  /** @type {Map<number, HTMLElement>} Those that have been shown, with all that was typed in them. */
  const problems = new Map();
  let current = 0;

  /** @param {number} number Counted from 0, and round again after the last. */
  function show(number) {
    current = (number + templates.length) % templates.length;
    if (!problems.has(current)) {
      const problem = find(document.importNode(templates[current].content, true), ".problem", HTMLElement);
      for (const step of findAll(problem, "form", HTMLFormElement)) setUpStep(step);
      problems.set(current, problem);
      place.after(problem);
    }
    for (const [other, problem] of problems) problem.hidden = other !== current;
    say(place, worded("practice_place", { number: current + 1, all: templates.length }));
  }

  for (const button of findAll(task, "[data-move]", HTMLButtonElement)) {
    button.onclick = () => {
      show(current + Number(button.dataset.move));
      remember(name, current);
      place.focus();
    };
  }
  show(Number(recall(name)));
}

for (const task of findAll(document, "section[data-task]", HTMLElement)) setUpTask(task);
