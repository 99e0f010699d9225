// A box for one number.

import { worded } from "./page.js";

const DECIMAL = String.raw`(\d{1,20}(?:[.,]\d{0,20})?|[.,]\d{1,20})`;
const SIGN = String.raw`^(?:\+|([-−–]))?\s*`;
const PI = String.raw`\s*((?:(?<=\d\s*)[*·]\s*)?(?:pi|π))`;
const NUMBER = new RegExp(String.raw`${SIGN}${DECIMAL}?(?:${PI})?(?:\s*/\s*${DECIMAL})?$`, "i");
const INFINITY = new RegExp(`${SIGN}(?:inf|infinity|unendlich|∞)$`, "i");
/** What is no number yet, but may be one after the next keys. */
const STARTED_NUMBER = /^[-+−–]?\s*(?:[.,]|in?|[\d.,]*\s*[*·]?\s*(?:p|(?:pi|π)?\s*\/)?)$/i;

/** Stands for an empty box beside a filled one. It cannot be read, so a teacher looks at it. */
export const GAP = "?";
/** Numbers are parted by semicolons, so that no comma in a box can part them. */
export const BETWEEN = "; ";

/**
 * A decimal number with either mark, a fraction, a multiple of π or infinity, in its plainest
 * spelling. As in answers.rs, the largest float stands for infinity.
 * @param {string} typed
 * @returns {{ text: string, value: number } | null}
 */
export function plainNumber(typed) {
  const signed = (/** @type {unknown} */ minus, /** @type {string} */ text, size = 0) =>
    minus ? { text: `-${text}`, value: -size } : { text, value: size };
  const infinite = typed.trim().match(INFINITY);
  if (infinite) return signed(infinite[1], "inf", Number.MAX_VALUE);

  const [, minus, times, pi, divisor] = typed.trim().match(NUMBER) ?? [];
  if (!times && !pi) return null;
  const [above, below] = [times, divisor].map((part = "") =>
    part.replace(",", ".").replace(/^\./, "0.").replace(/\.$/, ""),
  );
  const size = (Number(above || 1) * (pi ? Math.PI : 1)) / Number(below || 1);
  const text = above + (pi ? "π" : "") + (below && `/${below}`);
  return Number.isFinite(size) ? signed(minus, text, size) : null;
}

/** @param {HTMLInputElement} box */
export const isFilled = (box) => box.value.trim() !== "";

/** @param {HTMLInputElement} box */
export const numberIn = (box) => plainNumber(box.value)?.value ?? NaN;

/** @param {HTMLInputElement} box */
export const isInfinite = (box) => numberIn(box) === Number.MAX_VALUE;

/**
 * What a box holds as one of several numbers, in which `BETWEEN` never occurs.
 * @param {HTMLInputElement} box
 */
export function textIn(box) {
  return plainNumber(box.value)?.text ?? (box.value.trim().replace(/;\s+/g, ";") || GAP);
}

/**
 * @param {HTMLInputElement} box
 * @param {string} text As it was saved.
 */
export function fill(box, text = "") {
  const typed = text === GAP ? "" : text;
  box.value = plainNumber(typed) ? typed.replaceAll(".", worded("decimal_mark")) : typed;
}

/** @param {HTMLInputElement} box */
export function isBeingTyped(box) {
  return box === document.activeElement && STARTED_NUMBER.test(box.value.trim());
}
