// Works the review page by keyboard, sends decisions, and swaps in the views that the server draws.

/** @typedef {{ message: string, warning: boolean, next: string, undo: number | null }} Receipt */

/** Arrows do what J and K do, but only in the points field: elsewhere they scroll. */
const ARROWS = new Map([
  ["ArrowDown", "j"],
  ["ArrowUp", "k"],
]);

/** The letters that work a control. Any other letter in the points field begins a comment. */
const SHORTCUTS = "cfhjknrsuz";

/** Storage is shared by every run on this port, and the path is this run's alone. */
const UNDO_STORE = `undo ${new URL(".", location.href).pathname}`;

/** This tab's decisions, the latest last. @type {number[]} */
const decisions = JSON.parse(sessionStorage.getItem(UNDO_STORE) ?? "[]");

/** Comments that are typed but not saved, by answer. @type {Map<string, string>} */
const drafts = new Map();

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T | null}
 */
function find(selector, type) {
  const found = document.querySelector(selector);
  return found instanceof type ? found : null;
}

/** The answer that is being marked, if one is. */
function shownPlace() {
  const data = find("#decision", HTMLFormElement)?.dataset;
  if (!data) return null;
  return { submission: Number(data.submission), task: Number(data.task), key: Number(data.asked) };
}

/**
 * @param {string} message
 * @param {boolean} warning
 */
function say(message, warning) {
  find("#saved", HTMLElement)?.replaceChildren(warning ? "" : message);
  find("#refused", HTMLElement)?.replaceChildren(warning ? message : "");
}

class Refusal extends Error {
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
 * @param {object} [body]
 */
async function ask(address, body) {
  const headers = { "Content-Type": "application/json" };
  const options = body && { method: "POST", headers, body: JSON.stringify(body) };
  const response = await fetch(address, options).catch(() => {
    throw new Refusal(
      "steersheet is not answering, so this is not saved. Earlier decisions are. " +
        "Run the review again and open its new address.",
    );
  });
  if (!response.ok) throw new Refusal(await response.text(), response.status);
  return response;
}

const isBusy = () => document.body.ariaBusy === "true";

/**
 * One thing at a time, so that no key lands on an answer that has not been shown yet.
 * @param {() => Promise<void>} work
 */
async function act(work) {
  if (isBusy()) return;
  document.body.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The refusal matters more than a failure to show what has changed.
    if (error.isOutdated) await show(location.href).catch(() => {});
    say(error.message, true);
    if (error.status === 422) find("#points", HTMLInputElement)?.select();
  } finally {
    document.body.ariaBusy = null;
    sessionStorage.setItem(UNDO_STORE, JSON.stringify(decisions));
    offerUndo();
  }
}

function offerUndo() {
  find("#undo", HTMLButtonElement)?.toggleAttribute("disabled", decisions.length === 0);
}

/** @param {string} address */
async function show(address) {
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

/** Puts the focus where the next key belongs. */
function arrive() {
  const place = shownPlace();
  const comment = find("#comment", HTMLTextAreaElement);
  if (place && comment) {
    comment.value = drafts.get(JSON.stringify(place)) ?? comment.value;
    // "The first pending answer" will soon be another, so the address names this one.
    const query = Object.entries(place).map(([name, number]) => `${name}=${number}`);
    if (!location.search) history.replaceState(null, "", `answer?${query.join("&")}`);
  }
  const list = find("#answers", HTMLElement);
  const current = find("#answers [aria-current]", HTMLElement);
  if (list && current) list.scrollTop = current.offsetTop - list.clientHeight / 3;
  scrollTo(0, 0);
  const row = document.getElementById(location.hash.slice(1));
  const first = row ?? find("[data-focus]", HTMLElement);
  first?.focus();
  if (first instanceof HTMLInputElement) first.select();
}

/** @param {Receipt} receipt */
async function follow(receipt) {
  await show(receipt.next).catch((error) => {
    throw new Refusal(`${receipt.message} The next view could not be shown.\n${error.message}`);
  });
  say(receipt.message, receipt.warning);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
async function decide(form, button) {
  const name = button?.getAttribute("name");
  const typed = find("#points", HTMLInputElement)?.value;
  const place = shownPlace();
  const response = await ask("decide", {
    place,
    alone: form.dataset.alone === "true",
    seen: form.dataset.seen,
    points: name === "remove" ? null : (button?.getAttribute("value") ?? typed),
    comment: find("#comment", HTMLTextAreaElement)?.value,
  });
  /** @type {Receipt} */
  const receipt = await response.json();
  if (receipt.undo !== null) decisions.push(receipt.undo);
  drafts.delete(JSON.stringify(place));
  await follow(receipt);
}

async function undo() {
  const response = await ask("undo", { number: decisions.at(-1) }).catch((refusal) => {
    // One that can never be undone must not stand in the way of those before it.
    if (refusal.isOutdated || refusal.status === 404) decisions.pop();
    throw refusal;
  });
  decisions.pop();
  await follow(await response.json());
}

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

/** @param {string} letter */
function beginComment(letter) {
  const comment = find("#comment", HTMLTextAreaElement);
  if (!comment) return;
  comment.value += letter;
  comment.focus();
  comment.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * What a key does where it was pressed, if anything.
 * @param {KeyboardEvent} event
 * @returns {(() => void) | null}
 */
function command({ key, shiftKey, target }) {
  /** @param {string} selector */
  const click = (selector) => {
    const control = find(selector, HTMLElement);
    return control && (() => control.click());
  };
  const field = target instanceof Element ? target.id : "";
  if (field === "search") return key === "Enter" ? click("#class tr:not([hidden]) a") : null;
  if (field === "comment" && key === "Escape") return () => find("#points", HTMLElement)?.focus();
  if (key === "Enter" && !shiftKey && (field === "comment" || field === "points")) {
    return click("#decision .primary");
  }
  if (field === "comment") return null;
  const letter = (field === "points" && ARROWS.get(key)) || key.toLowerCase();
  if (!/^\p{L}$/u.test(letter)) return null;
  if (SHORTCUTS.includes(letter) && !shiftKey) return click(`[data-key="${letter}"]`) ?? (() => {});
  // Otherwise a sentence that was meant as a comment would give marks with its F, H and Z.
  return field === "points" ? () => beginComment(key) : null;
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const run = command(event);
  if (run || isBusy()) event.preventDefault();
  // A key that is held down would mark answers that nobody has read.
  if (!isBusy() && !event.repeat) run?.();
});

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  if (event.target.closest("#undo")) return void act(undo);
  const link = event.target.closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  act(() => show(link.href).then(() => say("", false)));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form instanceof HTMLFormElement) act(() => decide(form, event.submitter));
});

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLTextAreaElement) drafts.set(JSON.stringify(shownPlace()), target.value);
  if (target instanceof HTMLInputElement && target.id === "search") filterClass(target.value);
});

addEventListener("popstate", () => act(() => show(location.href)));

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => draft.trim())) event.preventDefault();
});

offerUndo();
arrive();
