// Connects the review page's keys, clicks and forms to what they do.

import * as actions from "./actions.js";
import * as card from "./card.js";
import { find } from "./dom.js";
import { command, forgetLastKey } from "./keys.js";
import { arrive, say, show } from "./view.js";

const { act, isBusy } = actions;

/** @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @param {string} query */
function filterClass(query) {
  const words = folded(query).split(/\s+/);
  const rows = [...(find("#class tbody", HTMLTableSectionElement)?.rows ?? [])];
  for (const row of rows) {
    const names = folded(row.dataset.names ?? "");
    row.hidden = !words.every((word) => names.includes(word));
  }
  const count = rows.filter((row) => !row.hidden).length;
  const result = count ? `${count} found. Enter opens the first.` : "Nobody has that id or name.";
  find("#matches", HTMLElement)?.replaceChildren(result);
}

/** @param {HTMLButtonElement} button one that submits no form */
function press(button) {
  if (button.id === "undo") act(actions.undo);
  else if (button.id === "keep-theirs") act(actions.keepWhatIsSaved);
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

document.addEventListener("pointerdown", forgetLastKey);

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
  forgetLastKey();
  if (form.id === "decision") act(() => actions.decide(event.submitter));
  if (form.id === "item") act(() => actions.saveItem(event.submitter));
  if (form.id === "adjust") act(() => actions.addAdjustment(form));
});

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
  if (target.id === "search") filterClass(target.value);
  if (!target.closest("#decision, #rubric")) return;
  if (target.id === "points") card.clearTicks();
  if (target.closest("#rubric")) card.showTotal();
  card.noteChange();
  actions.markAsRead();
});

addEventListener("popstate", () => act(() => show(location.href)));

addEventListener("beforeunload", (event) => {
  if (card.hasUnsavedComment()) event.preventDefault();
});

actions.offerUndo();
arrive();
