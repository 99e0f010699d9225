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
    /** The text that a practice page keeps for each of these keys, as a file would hold it. */
    async practised(keys) {
      const stored = await page.evaluate(() =>
        Object.values(localStorage).map((it) => JSON.parse(it)),
      );
      return keys.map((key) => [key, stored.find((work) => work?.[key])[key].text]);
    },
    graded: (sheet, ...args) =>
      json(folder, "grade", sheet, "answers.toml", ...args).submissions[0],
  };
}

const typed = (part) => (typeof part === "number" ? String(Number(part.toFixed(6))) : part);
const lastItem = (within) => within.locator(".growing").first().locator("> li").last();

async function undoAll(field) {
  while (
    (await field.locator("select").count()) > 2 ||
    (await field.locator("select").first().inputValue())
  ) {
    await field.locator(".undo").click();
  }
}

/** For the controls that are more than some boxes or ticks. Each replaces what was there. */
const ENTERING = {
  async list(field, numbers) {
    while ((await field.locator(".box").count()) > 1) {
      await field.locator(".box input").first().fill("");
      await lastItem(field).locator("input").fill(" ");
    }
    for (const number of numbers) await lastItem(field).locator("input").fill(typed(number));
  },
  async table(field, entries) {
    for (const box of await field.locator(".box").all()) {
      await box.locator("input").fill(typed(entries[await box.getAttribute("data-name")] ?? ""));
    }
  },
  async sequence(field, names) {
    await undoAll(field);
    for (const name of names) await lastItem(field).locator("select").selectOption(name);
  },
  async trace(field, rounds) {
    await undoAll(field);
    for (const [at, { taken, open }] of rounds.entries()) {
      const round = field.locator(".controls > .growing > li").nth(at);
      await round.locator("> select").selectOption(taken);
      const wanted = new Map(
        Array.isArray(open) ? open.map((name) => [name]) : Object.entries(open),
      );
      const items = round.locator("li");
      const names = () =>
        items.locator("select").evaluateAll((all) => all.map(({ value }) => value));
      for (const name of (await names()).filter((it) => it && !wanted.has(it))) {
        await items
          .nth((await names()).indexOf(name))
          .locator("select")
          .selectOption("");
      }
      for (const [name, number] of wanted) {
        if (!(await names()).includes(name))
          await items.last().locator("select").selectOption(name);
        const item = items.nth((await names()).indexOf(name));
        if (number !== undefined) await item.locator("input").fill(typed(number));
      }
    }
  },
};

/**
 * Enters a value as JSON has it, with whatever controls the field has.
 * @param {import("playwright-core").Locator} field
 * @param {unknown} value
 * @param {(model: string) => string} prose
 */
export async function enter(field, value, prose = (model) => model) {
  if (value === null || (Array.isArray(value) && value.length === 0))
    return field.locator(".none").check();
  const control = await field.evaluate(
    (it) => (it.matches(".answer") ? it : it.querySelector(".answer")).dataset.control,
  );
  if (control in ENTERING) return ENTERING[control](field, value);
  const boxes = await field.locator(".box input").all();
  if (boxes.length === 0 && (await field.locator("textarea").count()) > 0) {
    return field.locator("textarea").fill(prose(value));
  }
  for (const [at, part] of [value].flat(2).entries()) {
    if (boxes.length === 0) await field.locator(`[value=${JSON.stringify(String(part))}]`).check();
    else await boxes[at].fill(typed(part));
  }
}
