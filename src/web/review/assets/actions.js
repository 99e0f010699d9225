// Sends what the teacher decides, one thing at a time, and takes it back.

import * as card from "./card.js";
import { find, get, words } from "./dom.js";
import { drafts, editedForm, showUnsaved } from "./unsaved.js";
import { ask, Refusal, say, show } from "./view.js";

/**
 * @typedef {object} Receipt
 * @property {string} message
 * @property {boolean} warning
 * @property {string} next
 * @property {number | null} undo
 * @property {string | null} item
 */

/**
 * One saved change. A mark comes with what was entered for it, which Undo brings back.
 * @typedef {{ number: number, draft?: card.Draft }} Change
 */

/** For so many milliseconds after a save, nobody can have read what has appeared. */
const TOO_SOON = 500;

/** Storage is shared by every run on this port, and the path is this run's alone. */
const UNDO_STORE = `undo ${new URL(".", location.href).pathname}`;

/** This tab's changes, the latest last. @type {Change[]} */
const changes = JSON.parse(sessionStorage.getItem(UNDO_STORE) ?? "[]");

let unreadTimer = 0;

export const isBusy = () => document.body.ariaBusy === "true";
export const isUnread = () => document.body.classList.contains("unread");

export function markAsRead() {
  clearTimeout(unreadTimer);
  document.body.classList.remove("unread");
}

/**
 * One thing at a time, so that no key lands on an answer that has not been shown yet.
 * @param {() => Promise<void>} work
 */
export async function act(work) {
  if (isBusy()) return;
  document.body.ariaBusy = "true";
  const typed = editedForm();
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The refusal matters more than a failure to show what has changed.
    if (error.isOutdated) await showAfterSaving(location.href).catch(() => {});
    say(error.message, true);
  } finally {
    if (typed?.matches(".edited") && !typed.isConnected) {
      get("#refused", HTMLElement).append(` ${words("review_form_dropped")}`);
    }
    document.body.ariaBusy = null;
    offerUndo();
    showUnsaved();
    sessionStorage.setItem(UNDO_STORE, JSON.stringify(changes));
  }
}

export function offerUndo() {
  find("#undo", HTMLButtonElement)?.toggleAttribute("disabled", changes.length === 0);
}

/** @param {string} address */
async function showAfterSaving(address) {
  await show(address);
  clearTimeout(unreadTimer);
  document.body.classList.add("unread");
  unreadTimer = setTimeout(markAsRead, TOO_SOON);
}

/**
 * @param {string} address
 * @param {object} request
 * @param {Omit<Change, "number">} [toRestore]
 * @returns {Promise<Receipt>}
 */
async function save(address, request, toRestore) {
  const receipt = await (await ask(address, request)).json();
  if (receipt.undo !== null) changes.push({ number: receipt.undo, ...toRestore });
  return receipt;
}

/** @param {Receipt} receipt */
async function follow(receipt) {
  await showAfterSaving(receipt.next).catch(() => {
    throw new Refusal(`${receipt.message} ${words("review_next_not_shown")}`);
  });
  say(receipt.message, receipt.warning);
}

/** @param {HTMLElement | null} button */
export async function decide(button) {
  const name = button?.getAttribute("name");
  if (isUnread()) {
    const last = find("#saved", HTMLElement)?.textContent ?? "";
    throw new Refusal(`${last} ${words("review_too_soon")}`.trim());
  }
  if (card.isInConflict() && name !== "replace") {
    throw new Refusal(`${words("not_saved")} ${words("review_choose_one")}`);
  }
  if (editedForm()) throw new Refusal(`${words("not_saved")} ${words("review_item_unsaved")}`);
  const before = card.entered();
  const share = name === "points" ? button?.getAttribute("value") : null;
  const draft = share ? { ...before, points: share, items: [] } : before;
  const ticked = share ? [] : card.tickedBoxes();
  const request = {
    place: card.shownSubject(),
    alone: card.isAlone(),
    seen: draft.seen,
    points: name === "remove" ? null : draft.points,
    items: ticked.map((box) => ({ id: box.value, seen: box.dataset.version })),
    comment: draft.comment,
  };
  const receipt = await save("decide", request, { draft: before }).catch((refusal) => {
    if (refusal.isOutdated && name === "remove") drafts.delete(draft.link);
    else if (refusal.isOutdated) drafts.set(draft.link, draft);
    if (refusal.status === 422) card.pointsField().select();
    throw refusal;
  });
  drafts.delete(draft.link);
  await follow(receipt);
}

export async function keepWhatIsSaved() {
  drafts.delete(card.entered().link);
  await show(location.href);
  say(words("review_kept_theirs"), false);
}

/** @param {HTMLElement | null} button */
export async function saveItem(button) {
  const { id, seen } = get("#item", HTMLFormElement).dataset;
  const removes = button?.getAttribute("name") === "remove";
  const receipt = await save("item", {
    place: card.shownSubject(),
    alone: card.isAlone(),
    id: id || null,
    seen,
    says: get("#item-says", HTMLInputElement).value,
    points: removes ? null : get("#item-points", HTMLInputElement).value,
  });
  card.closeItemEditor();
  await follow(receipt);
  // An item is added because the answer in view needs it.
  const ticked = card.tickedBoxes().map((box) => box.value);
  if (receipt.item) {
    card.enter({ ...card.entered(), items: [...ticked, receipt.item] });
    card.noteChange();
  }
}

/**
 * @param {object} fields
 * @param {HTMLFormElement} [form] the one that they were typed into
 */
async function adjust(fields, form) {
  const { submission, seen } = get("#adjustments", HTMLElement).dataset;
  const receipt = await save("adjust", { submission: Number(submission), seen, ...fields });
  form?.classList.remove("edited");
  await follow(receipt);
  get("#adjustments", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** @param {HTMLFormElement} form */
export function addAdjustment(form) {
  const { points, due, person, reason } = Object.fromEntries(new FormData(form));
  const deadline = due && withOffset(String(due));
  return adjust({ points, reason, person: person || null, due: deadline }, form);
}

/** @param {HTMLElement} button */
export function removeAdjustment({ dataset }) {
  return adjust({ person: dataset.person ?? null, remove: Number(dataset.remove) });
}

/**
 * `2027-02-03T12:00` in this computer's time zone, as `2027-02-03T12:00:00+01:00`.
 * @param {string} local
 */
function withOffset(local) {
  const east = -new Date(local).getTimezoneOffset();
  const parts = [Math.floor(Math.abs(east) / 60), Math.abs(east) % 60];
  const offset = parts.map((part) => String(part).padStart(2, "0")).join(":");
  return `${local}:00${east < 0 ? "-" : "+"}${offset}`;
}

export async function undo() {
  const change = changes.at(-1);
  if (!change) return;
  const response = await ask("undo", { number: change.number }, "not_undone").catch((refusal) => {
    // One that can never be undone must not stand in the way of those before it.
    if (refusal.isOutdated || refusal.status === 404) changes.pop();
    throw refusal;
  });
  changes.pop();
  if (change.draft) drafts.set(change.draft.link, change.draft);
  await follow(await response.json());
}
