// What has been entered and not saved, and saying so.

import { find, get } from "./dom.js";

/**
 * All that a teacher has entered for an answer, and the fingerprint of the marks that were in view.
 * @typedef {object} Draft
 * @property {string} link The answer's view. By itself and in its group it has a draft each.
 * @property {string} whom
 * @property {string} seen
 * @property {string} points
 * @property {string[]} items
 * @property {string} comment
 */

/** By their links. @type {Map<string, Draft>} */
export const drafts = new Map();

/** An item or an adjustment that is being typed, of which no draft is kept. */
export const editedForm = () => find("form.edited:not(#decision)", HTMLFormElement);

export const isAnyUnsaved = () => drafts.size > 0 || editedForm() !== null;

const shownLink = () => find("#decision", HTMLFormElement)?.dataset.link ?? "";

const otherDrafts = () => [...drafts.values()].filter(({ link }) => link !== shownLink());

/** Marks the form in view if it has a draft, and lists the drafts of other answers. */
export function showUnsaved() {
  find("#decision", HTMLFormElement)?.classList.toggle("edited", drafts.has(shownLink()));
  const links = otherDrafts().map(({ link, whom }) =>
    Object.assign(document.createElement("a"), { href: link, textContent: whom }),
  );
  get("#unsaved span", HTMLElement).replaceChildren(...links);
  get("#unsaved", HTMLElement).hidden = links.length === 0;
}

export function discardOtherDrafts() {
  for (const { link } of otherDrafts()) drafts.delete(link);
  showUnsaved();
}
