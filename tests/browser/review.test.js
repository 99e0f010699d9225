import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { binary, open, scratch } from "./harness.js";

/** Reviews a class with these answer files, by id. */
async function review(t, files) {
  const folder = scratch(t);
  const [answers, marks] = ["class", "marks.toml"].map((name) => path.join(folder, name));
  mkdirSync(answers);
  for (const [id, text] of Object.entries(files)) {
    writeFileSync(path.join(answers, `${id}.toml`), text);
  }
  const args = ["exercise13", answers, "--marks", marks];
  const opened = await open(t, ["review", ...args]);
  const graded = () => {
    const json = execFileSync(binary, ["grade", ...args, "--format", "json"], { stdio: "pipe" });
    return JSON.parse(json).submissions;
  };
  return { ...opened, graded, points: () => graded().map((each) => each.points) };
}

const explaining = (text) => `[T13.2]\nexplanation = ${JSON.stringify(text)}\n`;

const settled = (page) => page.locator("body:not([aria-busy])").waitFor();

/** Presses each key once the page has dealt with the one before. */
async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

const text = (page, selector) => page.locator(selector).innerText();

const CLASS = {
  ada: explaining("It predicts from the velocity."),
  ben: explaining("It looks ahead."),
  cy: explaining("It predicts from the velocity."),
  dee: explaining("It is faster."),
};

test("a class is marked by keyboard alone", async (t) => {
  const { page, graded, points } = await review(t, CLASS);
  assert.match(await text(page, "#reference"), /in your own words[^]*Model answer/);
  assert.equal(await text(page, "#authors"), "2 equal answers: ada, cy");
  assert.deepEqual(await page.locator("mark").allInnerTexts(), ["predicts", "velocity"]);
  await press(page, "Enter");
  assert.match(await text(page, "#progress"), /2 of 4/);

  assert.equal(await page.getByLabel("Points").inputValue(), "2/3");
  await press(page, "j");
  assert.equal(await text(page, "#typed"), "It is faster.");
  await press(page, "ArrowUp", "7", "Enter");
  assert.match(await page.getByRole("alert").innerText(), /7 is more than/);
  await press(page, ..."0.75", "c", ..."Just how?", "Enter");
  await press(page, "z");

  assert.equal(await text(page, "main h2"), "All done");
  assert.deepEqual(points(), [1, 0.75, 1, 0]);
  assert.match(graded()[1].answers.find((a) => a.key === "explanation").feedback, /Just how\?$/);
});

test("undo goes back through the decisions, even after a reload", async (t) => {
  const { page, points } = await review(t, CLASS);
  await press(page, "f", "h");
  assert.deepEqual(points(), [1, 0.5, 1, 0]);
  await page.reload();
  await press(page, "u");
  assert.equal(await text(page, "#typed"), "It looks ahead.");
  assert.deepEqual(points(), [1, 0, 1, 0]);
  await press(page, "u");
  assert.deepEqual(points(), [0, 0, 0, 0]);
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
});

test("a key that is held down marks one answer", async (t) => {
  const { page } = await review(t, CLASS);
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down("Enter");
    await settled(page);
  }
  assert.match(await text(page, "#progress"), /2 of 4/);
});

test("a sentence typed into the points becomes a comment and gives no marks", async (t) => {
  const { page } = await review(t, CLASS);
  await press(page, "Shift+H", ..."alf of this");
  assert.equal(await page.getByLabel("Comment").inputValue(), "Half of this");
  assert.match(await text(page, "#progress"), /0 of 4/);
});

test("a submission is found by name and its automatic mark is overridden", async (t) => {
  const wrong = "[T13.1]\ndistance = 5\nseek_kinematic = [6, -8]\n";
  const { page, points } = await review(t, { a: wrong, b: `members = ["Jörg Beispiel"]\n${wrong}` });
  assert.equal(await text(page, "main h2"), "All done");
  await press(page, "s", ..."jorg", "Enter", "Tab", "Enter");
  assert.match(await text(page, "#card"), /verdict: wrong/);
  await press(page, "h");
  assert.match(await text(page, "#total"), /^0.25 of 5/);
  assert.deepEqual(points(), [0, 0.25]);

  await press(page, "Enter");
  await page.getByRole("button", { name: "Remove mark" }).click();
  await settled(page);
  assert.deepEqual(points(), [0, 0]);
});

test("a second tab is shown the first tab's mark and keeps its comment", async (t) => {
  const { page, address, points } = await review(t, CLASS);
  const second = await page.context().newPage();
  await second.goto(address);
  await press(page, "f");
  await press(second, "c", ..."Vague", "Escape", "z");
  assert.match(await second.getByRole("alert").innerText(), /^Not saved/);
  assert.match(await text(second, "#earlier"), /1 of 1/);
  assert.equal(await second.getByLabel("Comment").inputValue(), "Vague");
  assert.deepEqual(points(), [1, 0, 1, 0]);
});

test("a decision that reaches no server is reported as not saved", async (t) => {
  const { page, stop } = await review(t, CLASS);
  await stop();
  await press(page, "f");
  assert.match(await page.getByRole("alert").innerText(), /not saved/);
  assert.match(await text(page, "#progress"), /0 of 4/);
});

test("students' text is only ever text", async (t) => {
  const markup = `</textarea><img src=x onerror=alert(1)><script>alert(2)</script>"'&amp;`;
  const quoted = JSON.stringify(markup);
  const file = `members = [${quoted}]\n[T13.1]\nseek_kinematic = ${quoted}\n${quoted} = 1\n`;
  const { page } = await review(t, { "a&lt;b' x='": file + explaining(`${markup} It predicts.`) });
  const showsItAsText = async () => {
    assert.ok((await text(page, "main")).includes(markup));
    assert.equal(await page.locator("body :is(img, script)").count(), 0);
  };
  assert.equal(await text(page, "#typed"), markup);
  await showsItAsText();
  await page.getByLabel("Comment").fill(markup);
  await press(page, "Escape", "z");
  assert.match(await page.getByRole("status").innerText(), /a&lt;b' x='/);
  assert.equal(await text(page, "#typed"), `${markup} It predicts.`);
  await press(page, "k");
  assert.equal(await page.getByLabel("Comment").inputValue(), markup);
  await showsItAsText();
  await press(page, "s");
  await showsItAsText();
  await press(page, "Enter");
  await showsItAsText();
});
