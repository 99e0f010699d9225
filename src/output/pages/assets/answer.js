// The answer page: keeping a draft, and saving and opening the answer file.

import { ForeignLine, fileText, readFile } from "./file.js";
import { AnswerForm } from "./form.js";
import { find, recall, remember, say, storageName, worded } from "./page.js";

/** @typedef {import("./file.js").Work} Work */

/** @type {Work} */
const NO_WORK = { members: [], entries: [] };
/** In bytes. The grader reads no larger file either. */
const LARGEST_FILE = 2 ** 20;

/**
 * Sets the page up, once its tasks are in it.
 * @param {string} variant The code of the team's numbers; empty for the sheet's own.
 */
export function answerPage(variant) {
  const sheet = document.body.dataset.sheet ?? "";
  const content = find(document, ".sheet", HTMLElement);
  const draftName = storageName("draft", variant);
  const form = new AnswerForm();
  const picker = find(document, "input[type=file]", HTMLInputElement);
  const saveButton = find(document, ".save", HTMLButtonElement);
  const undo = find(document, ".undo", HTMLButtonElement);
  const currentText = () => fileText({ sheet, variant, ...form.work }, content.dataset.outline ?? "");
  const blankText = currentText();
  /** What the file that was last saved holds. */
  let savedText = blankText;
  let hasDraft = remember(storageName("probe"), null);

  function refresh() {
    form.review();
    const text = currentText();
    find(document, ".file-text", HTMLTextAreaElement).value = text;
    find(document, ".no-draft", HTMLElement).hidden = hasDraft;
    const state = text === savedText ? "page_saved" : "page_changed_since";
    say(find(document, ".saved", HTMLElement), savedText === blankText ? "" : worded(state));
  }

  function changed() {
    hasDraft = remember(draftName, form.work);
    refresh();
  }

  function showDraft() {
    form.show(/** @type {Work | null} */ (recall(draftName)) ?? NO_WORK);
    refresh();
  }

  /**
   * @param {string} text
   * @param {"good" | "bad"} tone
   * @param {Work | null} before What Undo brings back.
   */
  function tell(text, tone, before = null) {
    const notice = find(document, ".notice", HTMLElement);
    notice.className = `notice ${tone}`;
    say(notice, text);
    undo.hidden = before === null;
    undo.onclick = () => {
      form.show(before ?? NO_WORK);
      changed();
      tell(worded("page_undone"), "good");
      find(document, ".open", HTMLButtonElement).focus();
    };
  }

  /**
   * Lays a file's answers over the page's, so that a team can join its parts.
   * @param {File} chosen
   */
  async function open(chosen) {
    if (chosen.size > LARGEST_FILE) throw new Error(worded("page_foreign_file"));
    const file = readFile(new Uint8Array(await chosen.arrayBuffer()));
    if (file.sheet === "") throw new Error(worded("page_foreign_file"));
    if (file.sheet !== sheet) throw new Error(worded("page_other_sheet", { sheet: file.sheet }));
    if (file.variant !== variant) throw new Error(worded("page_other_variant"));

    const before = form.work;
    const given = file.entries.filter(({ text }) => text !== "");
    const members = [...new Set([...file.members, ...before.members])];
    const [unfit] = form.show({ members, entries: [...before.entries, ...given] });
    if (unfit) {
      form.show(before);
      throw new ForeignLine(unfit.line ?? 1);
    }
    const after = form.work.entries;
    const replaced = before.entries.filter(({ text }, at) => text !== "" && text !== after[at].text);
    changed();
    const counts = { file: chosen.name, taken: given.length, replaced: replaced.length };
    tell(worded("page_opened", counts), "good", before);
  }

  function save() {
    savedText = currentText();
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([savedText], { type: "application/toml" }));
    link.download = saveButton.dataset.file ?? "";
    link.click();
    refresh();
    find(document, "#hand-in", HTMLElement).focus();
  }

  document.addEventListener("input", (event) => {
    if (event.target === picker) return;
    // Undo would now take back this change too.
    tell("", "good");
    changed();
  });
  document.addEventListener("focusout", () => setTimeout(refresh));
  // Another tab with this sheet would otherwise write its older answers over these.
  addEventListener("storage", (event) => event.key === draftName && showDraft());
  addEventListener("beforeunload", (event) => {
    if (!hasDraft && currentText() !== savedText) event.preventDefault();
  });
  saveButton.onclick = save;
  find(document, ".open", HTMLButtonElement).onclick = () => picker.click();
  find(document, ".clear", HTMLButtonElement).onclick = () => {
    if (currentText() === blankText) return;
    const before = form.work;
    form.show(NO_WORK);
    changed();
    tell(worded("page_cleared"), "good", before);
  };
  picker.onchange = async () => {
    const chosen = picker.files?.[0];
    if (chosen) await open(chosen).catch((error) => tell(error.message, "bad"));
    picker.value = "";
  };

  showDraft();
  content.hidden = false;
}
