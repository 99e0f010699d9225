// A typed calculation as the grader takes it. A browser test holds the two to the same verdicts.

/** No value begins with this sign, so the grader looks for none in the words after it. */
const WORDS_FOLLOW = "¶ ";
const COMMENT = /\/\/|# /;
const RELATION = /((?:=>|->|[=≈~→⇒]|\s(?:ca\.?|approx\.?|about|etwa)\s)\s*)/;
/** From here on, the grader would see a second answer or a comparison. */
const SECOND_ANSWER = /\b(?:or|oder)\b|[!<]\s*(?:=|$)|[\s\d)]>\s*(?:=|$)/;
/** What follows a value in `1250 mal 3` or `3 * 4, then`, and could be a remark on it. */
const REMARK = /[^-−+*·×/^√|\s]\s+(?!sqrt|sin|cos|pi\b|x\s*[\d(])[\p{L}|]|\)\p{L}|;|,\D/u;
/** As in `x = 1, y = 2`, where the result would be taken for a part of y. */
const COMPONENT_NAME = /(?:\b|_)[xyz]['′\s]*(?::|$)/i;

/**
 * Brackets stay, with nothing in them.
 * @param {string} text
 * @returns {string}
 */
function outsideBrackets(text) {
  const shorter = text.replace(/[([{](?:[^()[\]{}]|\(\))+[)\]}]/g, "()");
  return shorter === text ? text : outsideBrackets(shorter);
}

/**
 * The line with marks that keep the grader from finding in it a rival to the result below.
 * @param {string} line
 */
export function withoutRivals(line) {
  const [calculation] = line.split(COMMENT);
  const [read] = calculation.split(SECOND_ANSWER);
  const parts = read.split(RELATION).map((part, at) => {
    const isRelation = at % 2 === 1;
    const hasWords = REMARK.test(outsideBrackets(part)) || COMPONENT_NAME.test(part);
    return hasWords && !isRelation ? WORDS_FOLLOW + part : part;
  });
  const cut = read === calculation ? "" : `//${WORDS_FOLLOW}`;
  return parts.join("") + cut + line.slice(read.length);
}

/** @param {string} line As `withoutRivals` gave it. */
export function asTyped(line) {
  return line.replaceAll(`//${WORDS_FOLLOW}`, "").replaceAll(WORDS_FOLLOW, "");
}

/** A root with the sign before it, as in `2 * sqrt(3)` and `1 + √3`. */
const ROOT = /[-−+*·×]?\s*(?:sqrt|√)\s*(?:\(\s*(\d+)\s*\)|(\d+))/g;
const POWER_OF_TEN = /[*·×]\s*10\s*\^\s*[-−]?\d+|\de[-−+]?\d+/gi;
const OPERATIONS = [
  /[*·×^²³|]/,
  /[\p{L}\d)]\s*[-−+]\s*[\p{L}\d(]/u,
  // A vector that is divided or scaled, or a function.
  /\)\s*\/|[\p{L}\d]\(|\b(?:sin|cos)\b/u,
  /\d\s*x\s*[\d(]/,
  // Among numbers these signs may be part of a result, but among words they count.
  /\p{L}.*[-−/]|[-−/].*\p{L}/u,
];

/**
 * Whether a text shows arithmetic. A fraction, a root that does not come out and a power of ten are
 * only ways to write a result.
 * @param {string} text
 */
export function hasArithmetic(text) {
  const [read] = text.split(COMMENT)[0].split(SECOND_ANSWER);
  const comesOut = (/** @type {string} */ digits) => Number.isInteger(Math.sqrt(Number(digits)));
  const bare = read
    .replace(ROOT, (_, bracketed, plain) => (comesOut(bracketed ?? plain) ? "^" : "0"))
    .replace(POWER_OF_TEN, "0");
  return bare.split(RELATION).some((part) => OPERATIONS.some((sign) => sign.test(part)));
}
