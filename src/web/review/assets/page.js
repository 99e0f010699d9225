// Connects the review page's keys, clicks and forms to what they do.

import * as actions from "./actions.js";
import * as card from "./card.js";
import { find, words } from "./dom.js";
import { command, endNumber } from "./keys.js";
import { placeWhenLoaded, turn } from "./pictures.js";
import { discardOtherDrafts, isAnyUnsaved } from "./unsaved.js";
import { arrive, say, show } from "./view.js";

const { act, isBusy } = actions;

/** @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @param {string} query */
function filterClass(query) {
  const parts = folded(query).split(/\s+/);
  const rows = [...(find("#class tbody", HTMLTableSectionElement)?.rows ?? [])];
  for (const row of rows) {
    const names = folded(row.dataset.names ?? "");
    row.hidden = !parts.every((part) => names.includes(part));
  }
  const count = rows.filter((row) => !row.hidden).length;
  const result = count ? words("review_found", { count }) : words("review_found_nobody");
  find("#matches", HTMLElement)?.replaceChildren(result);
}

/** @param {HTMLButtonElement} button */
function accept(button) {
  card.accept(button);
  actions.markAsRead();
}

/** A clicked control gives the focus back, or Space and Enter would work it again. */
function releaseFocus() {
  const clicked = find(":is(#rubric input, #accept, .turn):focus:not(:focus-visible)", HTMLElement);
  if (clicked) find("#card", HTMLElement)?.focus({ preventScroll: true });
}

/** @param {HTMLButtonElement} button one that submits no form */
function press(button) {
  if (button.id === "undo") act(actions.undo);
  else if (button.matches("#keep-theirs, #discard")) act(actions.keepWhatIsSaved);
  else if (button.closest("#unsaved")) discardOtherDrafts();
  else if (button.id === "accept") accept(button);
  else if (button.matches(".turn")) turn(button.closest("figure"));
  else if (button.id === "add-item") card.openItemEditor(null);
  else if (button.id === "cancel-item") card.closeItemEditor();
  else if (button.closest("#rubric")) card.openItemEditor(button);
  else if (button.dataset.remove) act(() => actions.removeAdjustment(button));
}

document.addEventListener("keydown", (event) => {
  const run = command(event);
  const isBrowsers = event.ctrlKey || event.metaKey;
  // A key that is held down would mark answers that nobody has read.
  const isHeld = event.repeat && event.key === "Enter";
  if (run || isHeld || (isBusy() && !isBrowsers)) event.preventDefault();
  if (!isBusy() && !event.repeat) run?.();
});

document.addEventListener("pointerdown", endNumber);
document.addEventListener("load", placeWhenLoaded, { capture: true });
document.addEventListener("click", releaseFocus);

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const control = event.target.closest("a, button, #rubric label");
  if (!control) return;
  // The second half of a double click lands on whatever the first has brought up.
  const isEcho = event.detail > 1 && (actions.isUnread() || !control.matches("label"));
  if (isEcho || isBusy()) return event.preventDefault();
  if (control instanceof HTMLButtonElement && control.type === "button") return press(control);
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!(control instanceof HTMLAnchorElement) || opensElsewhere) return;
  if (control.target || control.closest("#reference")) return void (control.target = "_blank");
  event.preventDefault();
  actions.markAsRead();
  act(() => show(control.href).then(() => say("", false)));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  endNumber();
  if (form.id === "decision") act(() => actions.decide(event.submitter));
  if (form.id === "item") act(() => actions.saveItem(event.submitter));
  if (form.id === "adjust") act(() => actions.addAdjustment(form));
});

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
  if (target.id === "search") filterClass(target.value);
  target.closest("#item, #adjust")?.classList.add("edited");
  if (!target.closest("#decision, #rubric")) return;
  if (target.id === "points") card.clearTicks();
  if (target.closest("#rubric")) card.showTotal();
  card.noteChange();
  actions.markAsRead();
});

addEventListener("popstate", () => act(() => show(location.href)));

addEventListener("beforeunload", (event) => {
  if (isAnyUnsaved()) event.preventDefault();
});

actions.offerUndo();
arrive();
