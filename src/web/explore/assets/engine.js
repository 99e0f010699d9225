// Requests to the Rust engine, which does all the steering maths.

import { find, say, words } from "./dom.js";

/** Past this many milliseconds, a request is given up. */
const PATIENCE = 15000;

class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string | null} field
   */
  constructor(message, field = null) {
    super(message);
    this.field = field;
  }
}

/**
 * @param {string} path
 * @param {object} request
 * @returns {Promise<unknown>}
 */
export async function ask(path, request) {
  const response = await fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Refusal(answer?.message ?? words("explore_not_answering"), answer?.field);
}

/**
 * Shows what went wrong, beside the field at fault if there is one. `null` takes that away.
 * @param {HTMLElement} scene
 * @param {unknown} error
 */
export function report(scene, error) {
  const message = error instanceof Error ? error.message : "";
  const alert = find(scene, ".problem", HTMLElement);
  if (alert.textContent === message) return;
  say(alert, message);
  scene.querySelector(".fault")?.remove();
  scene.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  if (error instanceof Refusal && error.field) {
    const input = find(scene, `input[name="${error.field}"]`, HTMLInputElement);
    input.setAttribute("aria-invalid", "true");
    const fault = Object.assign(document.createElement("p"), { className: "fault" });
    fault.textContent = message;
    input.closest("fieldset")?.append(fault);
  }
}

/**
 * Makes a function that runs `job`, but never twice at once: calls that come in the meantime are
 * answered by one more run. A fast drag thus cannot pile requests up.
 * @param {() => Promise<void>} job
 */
export function oneAtATime(job) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await job();
      }
    } finally {
      running = false;
    }
  };
}
