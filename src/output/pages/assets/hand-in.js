// Getting the answers out of the page: copying them, or saving them as a file.

import { find, findAll, say, worded } from "./page.js";

/**
 * @param {import("./draft.js").Draft} draft
 * @param {() => string} currentText
 */
export function setUpHandingIn(draft, currentText) {
  const area = find(document, ".file-text", HTMLTextAreaElement);
  const status = find(document, ".saved", HTMLElement);

  /** @param {string} says */
  function done(says) {
    draft.secure(says);
    find(document, "#hand-in", HTMLElement).focus();
  }

  for (const button of findAll(document, "[data-file]", HTMLButtonElement)) {
    button.onclick = () => {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([currentText()], { type: button.dataset.type }));
      link.download = button.dataset.file ?? "";
      link.click();
      done(worded("page_saved"));
    };
  }

  find(document, ".copy", HTMLButtonElement).onclick = async () => {
    try {
      await navigator.clipboard.writeText(currentText());
      done(worded("page_copied"));
    } catch {
      find(document, ".hand-in details", HTMLDetailsElement).open = true;
      area.focus();
      area.select();
      say(status, worded("page_not_copied"));
    }
  };
  area.oncopy = () => {
    const isWhole = area.selectionEnd - area.selectionStart >= area.value.trimEnd().length;
    if (isWhole) draft.secure(worded("page_copied"));
  };

  document.addEventListener("draftchange", () => {
    area.value = currentText();
    const { secured } = draft.stored;
    say(status, !secured ? "" : draft.isSecured ? secured.says : worded("page_changed_since"));
  });
  addEventListener("beforeunload", (event) => {
    if (!draft.isBlank && !draft.isSecured) event.preventDefault();
  });
}
