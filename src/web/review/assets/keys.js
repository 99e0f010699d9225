// What a key does. A letter is always text, so no sentence can give a mark or leave an answer.

import * as card from "./card.js";
import { find } from "./dom.js";
import { focusForKeys } from "./view.js";

/** @typedef {() => void} Command */

const ARROWS = new Map([
  ["ArrowDown", "j"],
  ["ArrowUp", "k"],
]);

/**
 * The last key, if it ticked an item, and the form before that. It may yet prove to begin `1.5`.
 * @type {{ digit: string, before: card.Draft } | null}
 */
let lastTick = null;

/**
 * @param {string} selector
 * @returns {Command | null}
 */
function click(selector) {
  const control = find(selector, HTMLElement);
  return control && (() => control.click());
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} text
 */
function typeInto(field, text) {
  field.value = text;
  field.focus();
  field.setSelectionRange(text.length, text.length);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * What a key does where it was pressed, if anything more than the browser would do.
 * @param {KeyboardEvent} event
 * @returns {Command | null}
 */
export function command(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.isComposing) return null;
  if (!(target instanceof HTMLElement)) return null;
  const isInText = target.matches("textarea, select, input:not([type=checkbox], #points)");
  if (event.altKey) {
    // On a Mac, Option makes another character of a letter, and in a text that is what is meant.
    const letter = /^[a-z]$/i.test(key) || isInText ? key : String.fromCharCode(event.keyCode);
    return /^[a-z]$/i.test(letter) ? click(`[data-key="${letter.toLowerCase()}"]`) : null;
  }
  if (target.id === "search") return key === "Enter" ? click("#class tr:not([hidden]) a") : null;
  if (!card.shownSubject()) return null;
  if (target.closest("#item")) return key === "Escape" ? card.closeItemEditor : null;
  if (key === "Escape") return focusForKeys;
  if (key === "Enter") {
    const saves = !event.shiftKey && target.matches("#card, #points, #comment, #rubric input, body");
    return saves ? click("#decision .primary") : null;
  }
  return isInText ? null : outsideText(key, target);
}

/**
 * @param {string} key
 * @param {HTMLElement} target
 * @returns {Command | null}
 */
function outsideText(key, target) {
  if (key === "Shift") return null;
  const previous = lastTick;
  lastTick = null;
  if (ARROWS.has(key) && target.matches("#card, #points, #rubric input")) {
    return click(`[data-key="${ARROWS.get(key)}"]`);
  }
  if (/^\p{L}$/u.test(key)) return () => typeInto(card.commentField(), card.commentField().value + key);
  if (target.id === "points") return null;
  if (previous && /^[.,/]$/.test(key)) {
    return () => typeInto(card.pointsField(), previous.digit + key);
  }
  if (previous && key === " " && target.id === "card") {
    return () => {
      card.enter(previous.before);
      typeInto(card.commentField(), `${previous.before.comment}${previous.digit} `);
    };
  }
  if (/^[0.,-]$/.test(key)) return () => typeInto(card.pointsField(), key);
  const box = /^[1-9]$/.test(key) && find(`#rubric [data-number="${key}"]`, HTMLInputElement);
  if (!box) return null;
  return () => {
    lastTick = { digit: key, before: card.entered() };
    box.click();
  };
}

/** After anything but a key, a digit no longer begins a number or a sentence. */
export function forgetLastKey() {
  lastTick = null;
}
