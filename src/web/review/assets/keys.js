// What a key does, which is the same for every answer. A number is points, any other text is the
// comment, and whatever else changes a mark goes with Alt or an arrow.

import * as card from "./card.js";
import { find } from "./dom.js";
import { turnPictureInView } from "./pictures.js";
import { focusForKeys } from "./view.js";

/** @typedef {() => void} Command */

/** The `data-key` of the control that each arrow works. */
const ARROWS = new Map([
  ["ArrowDown", "j"],
  ["ArrowUp", "k"],
  ["ArrowRight", "y"],
]);

/** Keys that are part of typing a character. */
const MODIFIERS = ["Shift", "CapsLock", "AltGraph", "Dead"];

/**
 * The number that is being typed, and the form before it. It may yet prove to begin "2nd sentence".
 * @type {{ text: string, before: card.Draft } | null}
 */
let number = null;

/** After anything but typing, a number is points for good. */
export function endNumber() {
  number = null;
}

/**
 * @param {string} selector
 * @returns {Command | null}
 */
function click(selector) {
  const control = find(selector, HTMLElement);
  return control && (() => control.click());
}

/**
 * In place of what is selected, as the browser would type it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} text
 */
function typeInto(field, text) {
  field.focus();
  field.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {string} character */
function typePoints(character) {
  const field = card.pointsField();
  number ??= { text: "", before: card.entered() };
  number.text += character;
  if (document.activeElement !== field) field.select();
  typeInto(field, character);
}

/** @param {string} character */
function typeComment(character) {
  const field = card.commentField();
  if (number) card.enter(number.before);
  field.setSelectionRange(field.value.length, field.value.length);
  typeInto(field, (number?.text ?? "") + character);
  endNumber();
}

/**
 * What a key does where it was pressed, if anything more than the browser would do.
 * @param {KeyboardEvent} event
 * @returns {Command | null}
 */
export function command(event) {
  const { key, target } = event;
  const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
  const isCharacter = isPlain && [...key].length === 1;
  if (number && key === "Backspace") number.text = number.text.slice(0, -1);
  else if (!isCharacter && !MODIFIERS.includes(key)) endNumber();

  if (event.ctrlKey || event.metaKey || event.isComposing) return null;
  if (!(target instanceof HTMLElement)) return null;
  const isInText = target.matches("textarea, select, input:not([type=checkbox], #points)");
  if (event.altKey) return withAlt(event, isInText);
  if (target.id === "search") return key === "Enter" ? click("#class tr:not([hidden]) a") : null;
  if (!card.shownSubject()) return null;
  if (target.closest("#item")) return key === "Escape" ? card.closeItemEditor : null;
  if (key === "Escape") return focusForKeys;
  const isOnCard = target.matches("#card, #points, #comment, #rubric input, body");
  if (key === "Enter") return isOnCard && !event.shiftKey ? click("#decision .primary") : null;
  if (isInText) return null;
  if (ARROWS.has(key)) {
    const movesCaret = key === "ArrowRight" && target.id === "points" && card.pointsField().value;
    return isOnCard && !movesCaret ? click(`[data-key="${ARROWS.get(key)}"]`) : null;
  }
  // No comment begins with a space, so that one is left to scroll the page or press a control.
  if (!isCharacter || (key === " " && !number)) return null;
  return /[\d.,/]/.test(key) ? () => typePoints(key) : () => typeComment(key);
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} isInText
 * @returns {Command | null}
 */
function withAlt({ key, keyCode, location }, isInText) {
  // On Windows, Alt with the number pad types a character by its code.
  if (location === KeyboardEvent.DOM_KEY_LOCATION_NUMPAD) return null;
  const isName = (/** @type {string} */ text) => /^[a-z1-9]$/i.test(text);
  // On a Mac, Option makes another character of a key, and in a text that is what is meant.
  const name = (isName(key) || isInText ? key : String.fromCharCode(keyCode)).toLowerCase();
  if (name === "t") return turnPictureInView;
  return isName(name) ? click(`[data-key="${name}"]`) : null;
}
