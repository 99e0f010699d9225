// One pass over all that students open. Playwright cannot drive a Firefox as it is shipped; Puppeteer can.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findBrowser, json, root, run, scratch } from "./harness.js";

test("in Firefox", async (t) => {
  const folder = scratch(t);
  const inFolder = (name) => path.join(folder, name);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
    defaultViewport: { width: 360, height: 640 },
    timeout: 120_000,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": folder,
      "browser.download.alwaysOpenPanel": false,
    },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const thrown = [];
  page.on("dialog", (leaving) => leaving.accept());
  page.on("pageerror", (error) => thrown.push(error.message));

  async function visit(name) {
    await page.goto(pathToFileURL(inFolder(name)).href);
    await page.waitForFunction(() => !document.querySelector("fieldset:disabled:not([hidden])"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth > innerWidth), false);
  }
  const sees = (selector, text) =>
    page.waitForFunction((at, text) => document.querySelector(at).textContent.includes(text), {}, selector, text);
  async function press(selector) {
    await page.focus(selector);
    await page.keyboard.press(" ");
  }
  const prose = 'It "predicts" \\frac{1}{2}\nahead';

  await t.test("the answer page saves a file that grades, keeps its draft and opens the file", async () => {
    run(folder, "template", "exercise13", "-o", "answers.html");
    await visit("answers.html");
    await page.type("[data-key=distance] input", "5");
    await page.type("[data-key=seek_kinematic] input", "1,2");
    await page.type("[data-key=seek_kinematic] .box + .box input", "-8/5");
    await page.type("[data-key=explanation] textarea", prose);
    await press("[value=wander]");
    await press(".save");
    const file = inFolder("answers.toml");
    const isSaved = () => existsSync(file) && readFileSync(file, "utf8").includes("wander");
    for (let tries = 0; tries < 300 && !isSaved(); tries++) await sleep(100);
    const { points, answers } = json(folder, "grade", "exercise13", "answers.toml").submissions[0];
    assert.equal(points, 1);
    assert.equal(answers.find(({ key }) => key === "explanation").typed, prose);

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await sees(".count", "4 of 12");
    await press(".clear");
    await press(".offers button");
    await sees(".count", "0 of 12");
    await (await page.$("input[type=file]")).uploadFile(file);
    await sees(".count", "4 of 12");
  });

  await t.test("the page of a class finds a team", async () => {
    writeFileSync(inFolder("week.toml"), readFileSync(path.join(root, "tests/cli/fixtures/week.toml")));
    writeFileSync(inFolder("roster.csv"), "id,team\n1,red\n2,blue\n");
    run(folder, "issue", "week.toml", "--roster", "roster.csv", "--out", "class", "--format", "html");
    await visit("class/index.html");
    await page.type(".team input", "Blue\n");
    await sees(".whose", json(folder, "solve", "week.toml", "--variant", "blue").variant);
    await page.type("[data-key=distance] input", "5");
    await sees(".count", "1 of");
  });

  await t.test("the practice page checks a step", async () => {
    run(folder, "practice", "exercise13", "--count", "2", "-o", "practice.html");
    await visit("practice.html");
    const [x, y] = await page.$$eval(".solution table tbody tr:first-child math", ([first]) =>
      first.textContent.replaceAll("−", "-").match(/-?[\d.]+/g),
    );
    await page.type("[data-key=seek_kinematic] input", x);
    await page.type("[data-key=seek_kinematic] .box + .box input", `${y}\n`);
    await sees("[data-key=seek_kinematic] + .verdict", "Right.");
    await press('[data-move="1"]');
    await sees(".place", "Problem 2 of 2");
  });

  await t.test("a solution and a feedback page set their maths and figures", async () => {
    run(folder, "solve", "exercise13", "-o", "solution.html");
    run(folder, "grade", "exercise13", path.join(root, "exercises/sample-class/team03.toml"), "-o", "feedback.html");
    for (const [name, figures] of [["solution.html", 1], ["feedback.html", 0]]) {
      await visit(name);
      const stacked = await page.$$eval("mfrac", (fractions) =>
        fractions.map(({ children: [above, below] }) => above.getBoundingClientRect().y < below.getBoundingClientRect().y),
      );
      assert.deepEqual(new Set(stacked), new Set([true]), name);
      const widths = await page.$$eval("figure svg", (all) => all.map((svg) => svg.getBoundingClientRect().width));
      assert.ok(widths.length >= figures && widths.every((width) => width > 100), name);
    }
  });
  assert.deepEqual(thrown, []);
});
