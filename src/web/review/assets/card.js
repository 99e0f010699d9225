// The form that marks an answer: its ticks, points and comment, and drafts of them.

import { find, get, words } from "./dom.js";
import { drafts, showUnsaved } from "./unsaved.js";

/** @typedef {{ submission: number, task: number, key?: number }} Subject */
/** @typedef {import("./unsaved.js").Draft} Draft */

const form = () => get("#decision", HTMLFormElement);
export const pointsField = () => get("#points", HTMLInputElement);
export const commentField = () => get("#comment", HTMLTextAreaElement);

/** @returns {HTMLInputElement[]} */
const boxes = () => [...(find("#rubric", HTMLElement)?.querySelectorAll("input") ?? [])];

export const tickedBoxes = () => boxes().filter((box) => box.checked);

/**
 * The answer or task that is being marked, if one is.
 * @returns {Subject | null}
 */
export function shownSubject() {
  const data = find("#decision", HTMLFormElement)?.dataset;
  if (!data) return null;
  const task = { submission: Number(data.submission), task: Number(data.task) };
  return data.asked === undefined ? task : { ...task, key: Number(data.asked) };
}

export const isAlone = () => form().dataset.alone === "true";

/** @returns {Draft} */
export function entered() {
  const { link = "", whom = "", seen = "" } = form().dataset;
  return {
    link,
    whom,
    seen,
    points: pointsField().value,
    items: tickedBoxes().map((box) => box.value),
    comment: commentField().value,
  };
}

/** @param {Draft} draft */
export function enter(draft) {
  for (const box of boxes()) box.checked = draft.items.includes(box.value);
  pointsField().value = draft.points;
  commentField().value = draft.comment;
  if (draft.items.length > 0) showTotal();
}

/** @param {HTMLElement} button the one that offers the grader's proposal */
export function accept({ dataset }) {
  enter({ ...entered(), points: dataset.points ?? "", items: JSON.parse(dataset.items ?? "[]") });
  noteChange();
}

/** Whether the form holds anything other than what is saved. */
function isChanged() {
  const typed = tickedBoxes().length > 0 ? [commentField()] : [commentField(), pointsField()];
  return (
    boxes().some((box) => box.checked !== box.defaultChecked) ||
    typed.some((field) => field.value !== field.defaultValue)
  );
}

/** Keeps what was just entered. A conflict stays one until the teacher settles it. */
export function noteChange() {
  const draft = entered();
  const seen = drafts.get(draft.link)?.seen ?? draft.seen;
  if (isChanged() || isInConflict()) drafts.set(draft.link, { ...draft, seen });
  else drafts.delete(draft.link);
  showUnsaved();
}

/**
 * Brings back the whole of this answer's draft, so that it is never mixed with someone else's mark.
 * If they have saved one since, the teacher must choose between the two.
 */
export function restoreDraft() {
  const draft = drafts.get(entered().link);
  if (!draft) return;
  enter(draft);
  const conflict = draft.seen !== form().dataset.seen;
  get("#conflict", HTMLElement).hidden = !conflict;
  get("#choices", HTMLElement).hidden = conflict;
  noteChange();
}

export const isInConflict = () => !get("#conflict", HTMLElement).hidden;

export function showTotal() {
  const sum = tickedBoxes().reduce((sum, box) => sum + Number(box.dataset.points), 0);
  pointsField().value = written(Math.min(Math.max(sum, 0), Number(form().dataset.most)));
}

/** Points that are typed take the place of the ticks. */
export function clearTicks() {
  for (const box of boxes()) box.checked = false;
}

/**
 * `0.5`, or `2/3` where no short decimal is exact. The server works out the points that are saved.
 * @param {number} points
 */
function written(points) {
  /** @param {number} below */
  const fits = (below) => Math.abs(points * below - Math.round(points * below)) < 1e-9;
  const below = fits(1000) ? null : Array.from({ length: 99 }, (_, at) => at + 2).find(fits);
  return below ? `${Math.round(points * below)}/${below}` : String(Number(points.toFixed(3)));
}

/**
 * Opens the editor on an item, or with no button on a new one.
 * @param {HTMLElement | null} button the item's Edit button
 */
export function openItemEditor(button) {
  const { id, version, says = "", points = "", uses = "0", removable } = button?.dataset ?? {};
  const editor = get("#item", HTMLFormElement);
  Object.assign(editor.dataset, { id: id ?? "", seen: version ?? "" });
  get("#item-says", HTMLInputElement).value = says;
  get("#item-points", HTMLInputElement).value = points;
  get("#remove-item", HTMLElement).hidden = removable !== "true";
  const reach = words("review_item_reach", { count: uses });
  get("#item-uses", HTMLElement).textContent = id ? reach : "";
  editor.hidden = false;
  editor.classList.remove("edited");
  get("#item-says", HTMLInputElement).focus();
}

export function closeItemEditor() {
  const editor = get("#item", HTMLFormElement);
  editor.hidden = true;
  editor.classList.remove("edited");
  get("#card", HTMLElement).focus();
}
