// The work that the browser keeps for one sheet and variant.

import { fingerprint, fingerprints } from "./joining.js";
import { follow, recall, remember, storageName } from "./memory.js";
import { find, say, worded } from "./page.js";

/** @typedef {import("./file.js").Work} Work */
/** @typedef {import("./form.js").AnswerForm} AnswerForm */

/**
 * A draft of the first release has only the names and answers.
 * @typedef {object} History
 * @property {number} [changed] The time of the last change.
 * @property {string[]} [shared] See joining.js.
 * @property {{ print: string, says: string }} [secured] The work that last left the page, and how.
 */

/** @typedef {Work & History} Stored */

/** @type {Stored} */
export const NO_WORK = { members: [], entries: [] };

/** @param {Work} work */
const isBlank = (work) => fingerprints(work).length === 0;

export class Draft {
  /** @type {History} */
  #history = {};
  #about = find(document, ".draft", HTMLElement);
  #form;
  #name;
  #earlierNames;

  /**
   * @param {AnswerForm} form
   * @param {string} variant
   * @param {string[]} earlier The codes that the team had before, the latest first.
   */
  constructor(form, variant, earlier) {
    this.#form = form;
    this.#name = storageName("draft", variant);
    this.#earlierNames = earlier.map((code) => storageName("draft", code));
    // Another tab with this sheet would otherwise write its older answers over these.
    follow(this.#name, (stored) => this.#show(stored));
  }

  /** Shows what the browser has kept, and says whose it is. */
  async bringBack() {
    /** @type {(Stored | null)[]} */
    const drafts = await Promise.all([this.#name, ...this.#earlierNames].map(recall));
    const stored = drafts.find((each) => each && !isBlank(each));
    if (!stored) {
      this.#show(NO_WORK);
      return this.#write(storageName("probe"), null);
    }
    const isReissued = stored !== drafts[0];
    const fitting = isReissued ? this.#form.forAnyNumbers(stored) : stored;
    const unfit = this.#show(fitting);
    // It may have been in only one of the browser's stores.
    await this.#write(this.#name, fitting);

    const format = /** @type {const} */ ({ dateStyle: "long", timeStyle: "short" });
    const { lang } = document.documentElement;
    const time = new Date(stored.changed ?? 0).toLocaleString(lang, format);
    const names = stored.members.join(", ");
    const answers = unfit.map(({ task, key, text }) => `${task} ${key} = ${text}`).join("; ");
    const sentences = [
      names ? worded("page_draft_of", { names }) : worded("page_draft_unnamed"),
      stored.changed && worded("page_draft_time", { time }),
      isReissued && worded("page_reissued", { tasks: this.#form.varyingTasks }),
      answers && worded("page_draft_unfit", { answers }),
      worded("page_draft_not_yours"),
    ];
    say(this.#about, sentences.filter(Boolean).join(" "));
  }

  /** @returns {Stored} */
  get stored() {
    return { ...this.#history, ...this.#form.work };
  }

  get isBlank() {
    return isBlank(this.#form.work);
  }

  /** Whether this work has been saved or copied. */
  get isSecured() {
    return this.#history.secured?.print === fingerprint(this.#form.work);
  }

  /** Keeps what the form now holds. */
  keep() {
    this.#history.changed = Date.now();
    this.#store();
  }

  /** @param {Stored} stored */
  replace(stored) {
    this.#show(stored);
    this.keep();
    say(this.#about, "");
  }

  /** The next person at this browser must not find the work for earlier numbers either. */
  clear() {
    for (const name of this.#earlierNames) remember(name, null);
    this.replace(NO_WORK);
  }

  /**
   * Notes that the work is now also outside this page.
   * @param {string} says How it got there.
   */
  secure(says) {
    const { work } = this.#form;
    this.#history.shared = [...new Set([...(this.#history.shared ?? []), ...fingerprints(work)])];
    this.#history.secured = { print: fingerprint(work), says };
    this.#store();
  }

  /** @param {Stored} stored */
  #show({ members, entries, ...history }) {
    this.#history = history;
    const unfit = this.#form.show({ members, entries });
    this.#announce();
    return unfit;
  }

  #store() {
    this.#announce();
    this.#write(this.#name, this.stored);
  }

  /**
   * @param {string} name
   * @param {Stored | null} value
   */
  async #write(name, value) {
    find(document, ".no-draft", HTMLElement).hidden = await remember(name, value);
  }

  #announce() {
    document.dispatchEvent(new Event("draftchange"));
  }
}
