// The form that marks an answer: its ticks, points and comment, and drafts of them.

import { find, get } from "./dom.js";

/** @typedef {{ submission: number, task: number, key?: number }} Subject */

/**
 * All that a teacher has entered, and the fingerprint of the marks that were in view.
 * @typedef {{ seen: string, points: string, items: string[], comment: string }} Draft
 */

/** What is entered but not saved, by answer. @type {Map<string, Draft>} */
const drafts = new Map();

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
  return {
    seen: form().dataset.seen ?? "",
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

/** An answer by itself and the group that it is in each have their own draft. */
export const draftName = () => JSON.stringify([shownSubject(), isAlone()]);

/**
 * @param {string} name
 * @param {Draft | null} draft null forgets it
 */
export function keep(name, draft) {
  if (draft) drafts.set(name, draft);
  else drafts.delete(name);
}

export const hasUnsavedComment = () => [...drafts.values()].some(({ comment }) => comment.trim());

/** Keeps what was just entered. A conflict stays one until the teacher settles it. */
export function noteChange() {
  const seen = drafts.get(draftName())?.seen ?? entered().seen;
  keep(draftName(), { ...entered(), seen });
}

/**
 * Brings back the whole of this answer's draft, so that it is never mixed with someone else's mark.
 * If they have saved one since, the teacher must choose between the two.
 */
export function restoreDraft() {
  const draft = drafts.get(draftName());
  if (!draft) return;
  enter(draft);
  const conflict = draft.seen !== form().dataset.seen;
  get("#conflict", HTMLElement).hidden = !conflict;
  get("#choices", HTMLElement).hidden = conflict;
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
  const reach = `Answers that have this item and change with it: ${uses}`;
  get("#item-uses", HTMLElement).textContent = id ? reach : "";
  editor.hidden = false;
  get("#item-says", HTMLInputElement).focus();
}

export function closeItemEditor() {
  get("#item", HTMLFormElement).hidden = true;
  get("#card", HTMLElement).focus();
}
