// Starts the page for a whole class, once a team has typed its id.

import { answerPage } from "./answer.js";
import { recall, remember, storageName } from "./memory.js";
import { find, findAll, say, worded } from "./page.js";

/**
 * Each number is a template's.
 * @typedef {{ codes: string[], preamble: number, tasks: number[] }} Team
 */

const teamForm = find(document, "form.team", HTMLFormElement);
const idBox = find(teamForm, "input", HTMLInputElement);
/** @type {Record<string, Team>} By the hashes of their ids. */
const teams = JSON.parse(teamForm.dataset.teams ?? "{}");

/**
 * As in class.rs.
 * @param {"exact" | "loose"} spelling
 * @param {string} id
 */
async function hashed(spelling, id) {
  const bytes = new TextEncoder().encode(`${document.body.dataset.sheet}\n${spelling}\n${id}`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest));
}

/** @type {Record<string, string>} */
const UMLAUTS = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };

/**
 * As `loose` in class/spelling.rs, by which the roster finds a team.
 * @param {string} id
 */
function loose(id) {
  const lower = [...id].map((letter) => letter.toLowerCase()).join("");
  return lower
    .replace(/[äöüß]/g, (letter) => UMLAUTS[letter])
    .replace(/(\d+)|[^\p{Alphabetic}\p{N}]/gu, (_, digits) =>
      digits ? `${digits.replace(/^0+/, "")}.` : "",
    );
}

/** @param {string} id */
async function teamOf(id) {
  return teams[await hashed("exact", id)] ?? teams[await hashed("loose", loose(id))];
}

teamForm.onsubmit = async () => {
  const id = idBox.value.trim().normalize();
  const problem = find(teamForm, ".warning", HTMLElement);
  // Browsers compute no hashes for a page that came over plain HTTP.
  if (!isSecureContext) return say(problem, worded("page_not_secure"));
  const team = await teamOf(id);
  if (teamForm.hidden) return;
  idBox.setAttribute("aria-invalid", String(!team));
  if (!team) return say(problem, worded("page_unknown_team", { id }));

  const templates = findAll(document, "template", HTMLTemplateElement);
  const piece = (/** @type {number} */ number) => templates[number].content.cloneNode(true);
  find(document, ".preamble", HTMLElement).append(piece(team.preamble));
  find(document, ".tasks", HTMLElement).append(...team.tasks.map(piece));
  remember(storageName("team"), id);
  teamForm.hidden = true;
  await answerPage(team.codes);
  find(document, ".whose", HTMLElement).hidden = false;
  const whose = find(document, ".whose p", HTMLElement);
  say(whose, worded("page_whose_numbers", { id, variant: team.codes[0] }));
  whose.focus();
};
find(document, ".whose button", HTMLButtonElement).onclick = () => location.reload();
teamForm.hidden = false;
idBox.focus();
recall(storageName("team")).then((last) => (idBox.value ||= last ?? ""));
