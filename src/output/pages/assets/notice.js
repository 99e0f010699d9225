// What the answer page says after a button at its top was pressed.

import { find, say } from "./page.js";

/** @typedef {[label: string, act: () => void]} Offer */

/**
 * The buttons are the page's own, since a course site's frame may forbid dialogs.
 * @param {string} text Empty to take the notice away.
 * @param {"good" | "partial" | "bad"} tone
 * @param {Offer[]} offers
 */
export function tell(text, tone = "good", offers = []) {
  const notice = find(document, ".notice", HTMLElement);
  notice.className = `notice ${tone}`;
  say(notice, text);
  const buttons = offers.map(([label, act]) => {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    button.onclick = () => {
      act();
      find(document, ".open", HTMLButtonElement).focus();
    };
    return button;
  });
  find(document, ".offers", HTMLElement).replaceChildren(...buttons);
}
