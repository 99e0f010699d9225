// The worked steps of a moment, and saving it as a task.

import { find, words } from "./dom.js";
import { ask, oneAtATime, report } from "./engine.js";

/** @typedef {{ html: string, toml: string, warnings: string[] }} Worked */

/**
 * Returns the function that brings the steps up to date.
 * @param {HTMLElement} scene
 * @param {string} path
 * @param {() => object} request
 * @param {() => void} pause
 */
export function workedSteps(scene, path, request, pause) {
  const steps = find(scene, ".steps", HTMLElement);
  const dialog = find(scene, "dialog", HTMLDialogElement);
  const work = async () => /** @type {Worked} */ (await ask(path, request()));

  /** @param {Worked} worked */
  function offer({ toml, warnings }) {
    const text = find(dialog, "textarea", HTMLTextAreaElement);
    text.value = toml;
    text.setSelectionRange(0, 0);
    const download = find(dialog, ".download", HTMLAnchorElement);
    download.href = `data:application/toml;charset=utf-8,${encodeURIComponent(toml)}`;
    find(dialog, ".weak", HTMLElement).hidden = warnings.length === 0;
    const items = warnings.map((textContent) =>
      Object.assign(document.createElement("li"), { textContent }),
    );
    find(dialog, "ul", HTMLElement).replaceChildren(...items);
    dialog.showModal();
  }

  find(dialog, ".close", HTMLButtonElement).onclick = () => dialog.close();
  find(scene, ".save", HTMLButtonElement).onclick = () => {
    pause();
    work().then(offer, (error) => report(scene, error));
  };

  return oneAtATime(async () => {
    try {
      // The engine's renderer has escaped this, and it holds no text of the user's.
      steps.innerHTML = (await work()).html;
    } catch (error) {
      // The steps of another moment would mislead.
      steps.textContent = `${words("explore_no_steps")} ${error instanceof Error && error.message}`;
    }
  });
}
