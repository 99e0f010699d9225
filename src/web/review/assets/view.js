// Talks to the server, and swaps in the views that it draws.

import { restoreDraft, shownSubject } from "./card.js";
import { find, words } from "./dom.js";

/** The statuses with which the review refuses, in a sentence that says what was not done. */
const EXPLAINED = [400, 404, 409, 413, 422, 503];

export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} [status]
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether the marks are no longer as the page shows them. */
  get isOutdated() {
    return this.status === 409;
  }
}

/**
 * @param {string} address
 * @param {object} [body] makes it a request to save
 * @param {string} [failed] the message that says what was not done
 */
export async function ask(address, body, failed = body ? "not_saved" : "not_shown") {
  const headers = { "Content-Type": "application/json" };
  const options = body && { method: "POST", headers, body: JSON.stringify(body) };
  const outcome = words(failed);
  const response = await fetch(address, options).catch(() => {
    throw new Refusal(`${outcome} ${words("review_not_answering")}`);
  });
  if (response.ok) return response;
  const why = await response.text();
  const isExplained = EXPLAINED.includes(response.status);
  throw new Refusal(isExplained ? why : `${outcome} ${why}`, response.status);
}

/**
 * @param {string} message
 * @param {boolean} warning
 */
export function say(message, warning) {
  find("#saved", HTMLElement)?.replaceChildren(warning ? "" : message);
  find("#refused", HTMLElement)?.replaceChildren(warning ? message : "");
}

/** @param {string} address */
export async function show(address) {
  const view = new DOMParser().parseFromString(await (await ask(address)).text(), "text/html");
  const before = find("#reference", HTMLElement);
  const scrolled = before?.scrollTop ?? 0;
  for (const part of ["#progress", "main"]) {
    document.querySelector(part)?.replaceWith(view.querySelector(part) ?? "");
  }
  const after = find("#reference", HTMLElement);
  if (after?.isEqualNode(before)) after.scrollTop = scrolled;
  document.title = view.title;
  if (new URL(address, location.href).href !== location.href) history.pushState(null, "", address);
  arrive();
}

/** Makes a view that has just appeared ready for the next key. */
export function arrive() {
  const subject = shownSubject();
  if (subject) {
    restoreDraft();
    // "The first pending answer" will soon be another, so the address names this one.
    const query = Object.entries(subject).map(([name, number]) => `${name}=${number}`);
    if (!location.search) history.replaceState(null, "", `answer?${query.join("&")}`);
  }
  const list = find("#answers", HTMLElement);
  const current = find("#answers [aria-current]", HTMLElement);
  if (list && current) list.scrollTop = current.offsetTop - list.clientHeight / 3;
  scrollTo(0, 0);
  const row = document.getElementById(location.hash.slice(1));
  if (row) row.focus();
  else focusForKeys();
  find("#conflict:not([hidden])", HTMLElement)?.scrollIntoView({ block: "nearest" });
}

/** Puts the focus where digits, arrows and Enter work. */
export function focusForKeys() {
  const field = find("[data-focus]", HTMLElement);
  if (field) field.focus();
  else find("#card", HTMLElement)?.focus({ preventScroll: true });
  if (field instanceof HTMLInputElement) field.select();
}
