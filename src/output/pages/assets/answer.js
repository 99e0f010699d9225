// The answer page: its draft, and opening the answers that a page has saved or copied.

import { Draft } from "./draft.js";
import { ForeignLine, decoded, fileText, readFile } from "./file.js";
import { AnswerForm } from "./form.js";
import { setUpHandingIn } from "./hand-in.js";
import { fingerprints, joined, withdrawnFrom } from "./joining.js";
import { tell } from "./notice.js";
import { find, worded } from "./page.js";

/** In bytes. The grader reads no larger file either. */
const LARGEST_FILE = 2 ** 20;

/**
 * Sets the page up, once its tasks are in it.
 * @param {string[]} codes Those of the team's numbers, the latest first; none for the sheet's own.
 */
export async function answerPage([variant = "", ...earlier]) {
  const sheet = document.body.dataset.sheet ?? "";
  const content = find(document, ".sheet", HTMLFieldSetElement);
  const form = new AnswerForm();
  const draft = new Draft(form, variant, earlier);
  const ownSide = () => {
    const { shared = [], members, entries } = draft.stored;
    return { members, entries, withdrawn: withdrawnFrom(shared, { members, entries }) };
  };

  /**
   * @param {import("./draft.js").Stored} before
   * @returns {import("./notice.js").Offer}
   */
  function undo(before) {
    const act = () => {
      draft.replace(before);
      tell(worded("page_undone"));
    };
    return [worded("page_undo"), act];
  }

  /**
   * The work in a text that fits this page.
   * @param {string} text
   */
  function workIn(text) {
    const whole = readFile(text);
    if (whole.sheet === "") throw new Error(worded("page_foreign_file"));
    if (whole.sheet !== sheet) throw new Error(worded("page_other_sheet", { sheet: whole.sheet }));
    const isReissued = earlier.includes(whole.variant);
    if (whole.variant !== variant && !isReissued) throw new Error(worded("page_other_variant"));

    const file = isReissued ? form.forAnyNumbers(whole) : whole;
    const before = form.work;
    const [unfit] = form.show(file);
    form.show(before);
    if (unfit) throw new ForeignLine(unfit.line ?? 1);
    return { ...file, isReissued };
  }

  /**
   * Lays a file's answers over the page's, so that a team can join its parts.
   * @param {string} text
   */
  function open(text) {
    const [file, before] = [workIn(text), draft.stored];
    const { work, counts } = joined(ownSide(), file);
    const inFile = fingerprints(file);
    const shared = [...new Set([...(before.shared ?? []), ...file.withdrawn, ...inFile])];
    draft.replace({ ...before, ...work, shared });

    const passedOver = withdrawnFrom(inFile, work).length;
    const isOnlyTheFile = passedOver === 0 && fingerprints(work).length === inFile.length;
    if (isOnlyTheFile && !file.isReissued) draft.secure("");
    const sentences = [
      worded("page_opened", counts),
      passedOver > 0 && worded("page_passed_over", { count: passedOver }),
      file.isReissued && worded("page_reissued", { tasks: form.varyingTasks }),
    ];
    const offers = [undo(before)];
    const takeAll = () => {
      draft.replace({ members: file.members, entries: file.entries, shared });
      tell(worded("page_taken_whole"), "good", [undo(before)]);
    };
    if (!isOnlyTheFile) offers.push([worded("page_take_whole"), takeAll]);
    tell(sentences.filter(Boolean).join(" "), "good", offers);
  }

  /** @param {() => Promise<string> | string} source */
  async function openOrSayWhyNot(source) {
    try {
      open(await source());
    } catch (error) {
      tell(error instanceof Error ? error.message : String(error), "bad");
    }
  }

  const picker = find(document, "input[type=file]", HTMLInputElement);
  find(document, ".open", HTMLButtonElement).onclick = () => picker.click();
  picker.onchange = async () => {
    const chosen = picker.files?.[0];
    if (!chosen) return;
    await openOrSayWhyNot(async () => {
      if (chosen.size > LARGEST_FILE) throw new Error(worded("page_foreign_file"));
      return decoded(new Uint8Array(await chosen.arrayBuffer()));
    });
    picker.value = "";
  };
  const pasted = find(document, ".paste textarea", HTMLTextAreaElement);
  find(document, ".paste button", HTMLButtonElement).onclick = () =>
    // A course site's editor turns some spaces into no-break spaces.
    openOrSayWhyNot(() => pasted.value.replaceAll("\u00a0", " "));

  find(document, ".clear", HTMLButtonElement).onclick = () => {
    const clear = () => {
      const before = draft.stored;
      draft.clear();
      pasted.value = "";
      tell(worded("page_cleared"), "good", [undo(before)]);
    };
    tell(worded("page_clear_question"), "partial", [
      [worded("page_clear_yes"), clear],
      [worded("page_clear_no"), () => tell("")],
    ]);
  };

  find(document, ".work", HTMLElement).addEventListener("input", () => {
    // Undo would now take back this change too.
    tell("");
    draft.keep();
  });
  document.addEventListener("draftchange", () => form.review());
  document.addEventListener("focusout", () => setTimeout(() => form.review()));
  setUpHandingIn(draft, () => fileText({ sheet, variant, ...ownSide() }, content.dataset.outline));

  await draft.bringBack();
  content.disabled = false;
  content.hidden = false;
}
