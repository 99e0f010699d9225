// Writes an answer file, and reads back exactly what it writes. Any other file is for the grader.

import { worded } from "./page.js";

/**
 * @typedef {object} SavedAnswer
 * @property {string} task
 * @property {string} key
 * @property {string} text
 * @property {number} [line] Where a file has it.
 */

/** @typedef {{ members: string[], entries: SavedAnswer[] }} Work */
/** @typedef {Work & { sheet: string, variant: string, withdrawn: string[] }} AnswerFile */

/** The comment that lists what joining.js calls withdrawn. */
const WITHDRAWN = "# withdrawn: ";
const BEFORE_COMMENT = /^((?:"(?:\\.|[^"\\])*"|[^"#])*)#.*/;

export class ForeignLine extends Error {
  /** @param {number} line */
  constructor(line) {
    super(worded("page_foreign_line", { line }));
  }
}

/**
 * A string that is both TOML and JSON. A line break is not written `\n`, since the grader would take
 * it for TeX where the next line makes a word such as `\nabla` of it.
 * @param {string} text
 */
function quoted(text) {
  const code = (/** @type {string} */ sign) => sign.charCodeAt(0).toString(16).padStart(4, "0");
  const escaped = text
    .replace(/["\\]/g, "\\$&")
    .replace(/[\p{Cc}\u2028\u2029]/gu, (sign) => `\\u${code(sign)}`);
  return `"${escaped}"`;
}

/** @param {string[]} names */
const quotedList = (names) => `[${names.map(quoted).join(", ")}]`;

/**
 * @param {AnswerFile} file
 * @param {string} outline The comment by which `steersheet check` knows the keys without the sheet.
 */
export function fileText({ sheet, variant, members, entries, withdrawn }, outline = "") {
  const lines = [`# ${worded("page_file_comment")}`, "format = 1", `sheet = ${quoted(sheet)}`];
  if (variant) lines.push(`variant = ${quoted(variant)}`);
  lines.push(`members = ${quotedList(members)}`);
  if (withdrawn.length > 0) lines.push(WITHDRAWN + withdrawn.join(" "));
  for (const [at, { task, key, text }] of entries.entries()) {
    if (task !== entries[at - 1]?.task) lines.push("", `[${quoted(task)}]`);
    lines.push(`${key} = ${quoted(text)}`);
  }
  return `${lines.join("\n")}\n\n${outline}\n`;
}

/**
 * An editor may have saved the file again in an encoding of its own.
 * @param {Uint8Array} bytes
 */
export function decoded(bytes) {
  const utf16 = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
  try {
    return new TextDecoder(utf16 ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * The text or the list of texts that is written so; null if this page would write none so.
 * @param {string} written
 * @returns {string | string[] | null}
 */
function unquoted(written) {
  try {
    const value = JSON.parse(written);
    return (Array.isArray(value) ? quotedList(value) : quoted(value)) === written ? value : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} text
 * @returns {AnswerFile}
 * @throws {Error} With a message for the student.
 */
export function readFile(text) {
  /** @type {AnswerFile} */
  const file = { sheet: "", variant: "", members: [], entries: [], withdrawn: [] };
  if (!/^[ \t]*sheet\s*=/m.test(text)) throw new Error(worded("page_foreign_file"));
  const seen = new Set();
  let task = "";
  for (const [at, spaced] of text.split(/\r\n?|\n/).entries()) {
    if (spaced.startsWith(WITHDRAWN)) file.withdrawn = spaced.slice(WITHDRAWN.length).split(" ");
    const line = spaced.replace(BEFORE_COMMENT, "$1").trim();
    if (line === "" || line === "format = 1") continue;
    const [, header] = line.match(/^\[(.+)\]$/) ?? [];
    if (header) {
      task = String(unquoted(header) ?? header);
      continue;
    }
    const [, key, written = ""] = line.match(/^(\S+?)\s*=\s*(.*)$/) ?? [];
    const value = unquoted(written);
    if (value === null || seen.has(`${task} ${key}`)) throw new ForeignLine(at + 1);
    seen.add(`${task} ${key}`);
    if (Array.isArray(value) && key === "members" && !task) file.members = value;
    else if (Array.isArray(value)) throw new ForeignLine(at + 1);
    else if (!task && (key === "sheet" || key === "variant")) file[key] = value;
    else file.entries.push({ task, key, text: value, line: at + 1 });
  }
  return file;
}
