// What a student does with a page that is opened from disk.

import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { json, launchChromium, root, run, scratch, watchedContext } from "./harness.js";

const browser = await launchChromium();
after(() => browser.close());

/** A sheet with a task of every built-in kind that can vary. */
export const WEEK = readFileSync(path.join(root, "tests/cli/fixtures/week.toml"), "utf8");

/** A formula task with three components, units, its own choices and a tolerance for one step. */
export const SPACE = path.join(root, "tests/browser/space.toml");

/**
 * A student with a new browser profile, and a folder that holds these files.
 * @param {import("node:test").TestContext} t
 * @param {Record<string, string>} files
 */
export async function student(t, files = {}) {
  const folder = scratch(t);
  const warnings = [];
  const isWarning = (dialog) => dialog.type() === "beforeunload" && warnings.push(dialog) > 0;
  const context = await watchedContext(t, browser, pathToFileURL(folder).href, isWarning);
  const page = await context.newPage();
  const write = (name, content) => writeFileSync(path.join(folder, name), content);
  for (const [name, content] of Object.entries(files)) write(name, content);
  const visit = (name) => page.goto(pathToFileURL(path.join(folder, name)).href);
  const answer = (task, key) => page.locator(`[data-task="${task}"] [data-key="${key}"]`);
  return {
    folder,
    /** Each time that the page warned of leaving it. */
    warnings,
    page,
    write,
    visit,
    answer,
    read: (name) => readFileSync(path.join(folder, name), "utf8"),
    /** Writes a page with this command, and opens it. */
    async make(...args) {
      run(folder, ...args, "-o", "page.html");
      await visit("page.html");
    },
    sees: (selector, hasText) => page.locator(selector, { hasText }).waitFor(),
    overflow: () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    /** Fills in what `solve` gives. `prose` may change a model answer. */
    async solve(args, prose = (model) => model) {
      for (const { id, steps } of json(folder, "solve", ...args).tasks) {
        for (const { key, value } of steps.filter(({ key }) => key !== "mark")) {
          await enter(answer(id, key), value, prose);
        }
      }
    },
    /** Returns the name that the browser would give the file. */
    async save(name = "answers.toml", button = ".save") {
      const downloading = page.waitForEvent("download");
      await page.locator(button).click();
      const download = await downloading;
      await download.saveAs(path.join(folder, name));
      return download.suggestedFilename();
    },
    async open(name) {
      const choosing = page.waitForEvent("filechooser");
      await page.locator(".open").click();
      await (await choosing).setFiles(path.join(folder, name));
    },
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    /** What the page would now save or copy. */
    text: () => page.locator(".file-text").inputValue(),
    graded: (sheet, ...args) => json(folder, "grade", sheet, "answers.toml", ...args).submissions[0],
  };
}

/**
 * Enters a value as JSON has it, with whatever controls the field has.
 * @param {import("playwright-core").Locator} field
 * @param {unknown} value
 * @param {(model: string) => string} prose
 */
export async function enter(field, value, prose = (model) => model) {
  if (value === null || (Array.isArray(value) && value.length === 0)) return field.locator(".none").check();
  const boxes = await field.locator(".box input").all();
  if (boxes.length === 0 && (await field.locator("textarea").count()) > 0) {
    return field.locator("textarea").fill(prose(value));
  }
  for (const [at, part] of [value].flat().entries()) {
    if (boxes.length === 0) await field.locator(`[value="${part}"]`).check();
    else await boxes[at].fill(typeof part === "number" ? String(Number(part.toFixed(6))) : part);
  }
}
