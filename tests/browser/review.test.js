import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { binary, open, scratch } from "./harness.js";

/** Reviews a class with these files. A name with no dot is the id of an answer file. */
async function review(t, files, roster) {
  const folder = scratch(t);
  const [answers, marks] = ["class", "marks.toml"].map((name) => path.join(folder, name));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(answers, name.includes(".") ? name : `${name}.toml`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
  const args = ["exercise13", answers, "--marks", marks];
  if (roster) {
    writeFileSync(path.join(folder, "roster.csv"), roster);
    args.push("--roster", path.join(folder, "roster.csv"));
  }
  const opened = await open(t, ["review", ...args]);
  const results = () =>
    JSON.parse(execFileSync(binary, ["grade", ...args, "--format", "json"], { stdio: "pipe" }));
  const graded = () => results().submissions;
  const points = () => graded().map((each) => Number(each.points.toFixed(2)));
  const explanation = (at) => graded()[at].answers.find(({ key }) => key === "explanation");
  return { ...opened, marks, results, graded, points, explanation };
}

const explaining = (text) => `[T13.2]\nexplanation = ${JSON.stringify(text)}\n`;

const answered = (page) => page.locator("body:not([aria-busy])").waitFor();

/** Waits until the page has answered, and a teacher could have read what it shows. */
const settled = (page) => page.locator("body:not([aria-busy], .unread)").waitFor();

/** Presses each key once the page has dealt with the one before. */
async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

async function click(page, name) {
  await page.getByRole("button", { name }).click();
  await settled(page);
}

const text = (page, selector) => page.locator(selector).innerText();
const value = (page, selector) => page.locator(selector).inputValue();
const ticks = (page) =>
  page.locator("#rubric input").evaluateAll((boxes) => boxes.map((box) => box.checked));

async function secondTab(page, address) {
  const second = await page.context().newPage();
  await second.goto(address);
  return second;
}

const CLASS = {
  ada: explaining("It predicts from the velocity."),
  ben: explaining("It looks ahead."),
  cy: explaining("It predicts from the velocity."),
  dee: explaining("It is faster."),
};

const PICTURE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

test("a class is marked by keyboard alone", async (t) => {
  const { page, points, explanation } = await review(t, CLASS);
  assert.match(await text(page, "#reference"), /in your own words[^]*Model answer/);
  assert.equal(await text(page, "#authors"), "2 equal answers: ada, cy");
  assert.deepEqual(await page.locator("mark").allInnerTexts(), ["predicts", "velocity"]);
  await press(page, "Enter");
  assert.match(await text(page, "#progress"), /2 of 4/);

  assert.equal(await value(page, "#points"), "2/3");
  await press(page, "ArrowDown");
  assert.equal(await text(page, "#typed"), "It is faster.");
  await press(page, "ArrowUp", "Alt+p", "Control+a", "7", "Enter");
  assert.match(await text(page, "#refused"), /^Not saved. 7 is more than/);
  await press(page, ..."0.75", ..."Just how?", "Enter", "Alt+z");

  assert.equal(await text(page, "main h2"), "All done");
  assert.deepEqual(points(), [1, 0.75, 1, 0]);
  assert.match(explanation(1).feedback, /Just how\?$/);
});

test("items are ticked by number or click, and a change to one reaches every answer", async (t) => {
  const { page, points, explanation } = await review(t, CLASS);
  assert.deepEqual(await ticks(page), [true, true]);
  await press(page, "2");
  assert.equal(await value(page, "#points"), "2/3");
  await page.getByRole("checkbox", { name: /velocity/ }).click();
  await press(page, "Alt+a", ..."Of what?", "Tab", ..."-0,25", "Enter");
  assert.deepEqual(await ticks(page), [true, true, true]);
  assert.equal(await value(page, "#points"), "0.75");
  await press(page, "Enter");

  assert.deepEqual(await ticks(page), [true, false, false]);
  await press(page, "3", "Enter");
  assert.deepEqual(points(), [0.75, 0.42, 0.75, 0]);
  assert.match(explanation(1).feedback, /Of what\? \(-0.25 points\)/);

  await click(page, "Edit: Of what?");
  assert.match(await text(page, "#item-uses"), /: 3$/);
  await page.locator("#item-points").fill("-0.5");
  await press(page, "Enter");
  assert.deepEqual(points(), [0.5, 0.17, 0.5, 0]);
  await press(page, "Alt+u");
  assert.deepEqual(points(), [0.75, 0.42, 0.75, 0]);
});

test("a digit that begins a number or a sentence ticks nothing", async (t) => {
  const { page, points } = await review(t, CLASS);
  await press(page, ..."1/4", "Enter", ..."2 gaps");
  assert.deepEqual(await ticks(page), [true, false]);
  assert.equal(await value(page, "#comment"), "2 gaps");
  assert.deepEqual(points(), [0.25, 0, 0.25, 0]);
});

for (const [button, given] of [["Save for all", 1], ["Zero", 0], ["Half", 0.5], ["Full", 1]]) {
  test(`a double click on ${button} marks one answer`, async (t) => {
    const { page, points } = await review(t, CLASS);
    await page.locator("#choices").getByRole("button", { name: button }).hover();
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await settled(page);
    }
    assert.match(await text(page, "#progress"), /2 of 4/);
    assert.deepEqual(points(), [given, 0, given, 0]);
  });
}

test("a second Enter straight after the first is refused, and says so", async (t) => {
  const { page } = await review(t, CLASS);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  for (let presses = 0; presses < 2; presses++) {
    await page.keyboard.press("Enter");
    await answered(page);
  }
  assert.match(await text(page, "#refused"), /^Saved 1 of 1 for ada.*Not saved: this answer/);
  assert.match(await text(page, "#progress"), /2 of 4/);
});

test("a key that is held down marks one answer", async (t) => {
  const { page } = await review(t, CLASS);
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down("Enter");
    await settled(page);
  }
  assert.match(await text(page, "#progress"), /2 of 4/);
});

test("a sentence becomes this answer's comment wherever it is typed", async (t) => {
  const { page } = await review(t, CLASS);
  for (const focus of ["#points", "#card", "#rubric input"]) {
    for (const sentence of ["how is it predicted?", "just use fewer words"]) {
      await page.locator("#comment").fill("");
      await page.locator(focus).first().focus();
      await page.keyboard.type(sentence);
      assert.equal(await value(page, "#comment"), sentence);
    }
  }
  assert.equal(await value(page, "#points"), "1");
  assert.equal(await text(page, "#authors"), "2 equal answers: ada, cy");
  assert.match(await text(page, "#progress"), /0 of 4/);
});

test("undo goes back through the decisions with their comments, even after a reload", async (t) => {
  const { page, points } = await review(t, CLASS);
  await press(page, "Alt+f", "2", ..."Where to?", "Enter");
  assert.deepEqual(points(), [1, 1, 1, 0]);
  await page.reload();
  await press(page, "Alt+u");
  assert.equal(await text(page, "#typed"), "It looks ahead.");
  assert.equal(await value(page, "#comment"), "Where to?");
  assert.deepEqual(await ticks(page), [true, true]);
  assert.deepEqual(points(), [1, 0, 1, 0]);
  await press(page, "Alt+u");
  assert.deepEqual(points(), [0, 0, 0, 0]);
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
});

test("after a conflict Enter saves nothing, and either tab's mark is kept whole", async (t) => {
  const { page, address, points, explanation } = await review(t, CLASS);
  const [second, third] = [await secondTab(page, address), await secondTab(page, address)];
  await press(page, ..."Good", "Enter");
  await press(second, ..."Vague", "Alt+z");
  assert.match(await text(second, "#refused"), /^Not saved/);
  assert.match(await text(second, "#earlier"), /1 of 1.*Good/);
  await press(second, "Enter");
  assert.match(await text(second, "#refused"), /^Not saved/);
  assert.deepEqual([points(), explanation(0).comment], [[1, 0, 1, 0], "Good"]);
  await click(second, "Save mine instead for all 2");
  assert.deepEqual([points(), explanation(0).comment], [[0, 0, 0, 0], "Vague"]);

  await press(third, ..."Hm", "Enter");
  await click(third, "Keep what is saved");
  assert.deepEqual([await value(third, "#points"), await value(third, "#comment")], ["0", "Vague"]);
});

test("removing a group's mark says whose it removes", async (t) => {
  const { page, points } = await review(t, CLASS);
  await press(page, "Enter", "ArrowUp");
  await click(page, "Remove mark for all 2");
  assert.match(await text(page, "#saved"), /Removed the mark for ada and 1 other/);
  assert.deepEqual(points(), [0, 0, 0, 0]);
});

test("every refused save says that it was not saved", async (t) => {
  const { page, marks, stop } = await review(t, CLASS);
  const refusal = async () => {
    await press(page, "Alt+f");
    return text(page, "#refused");
  };
  writeFileSync(marks, "[[mark");
  assert.match(await refusal(), /^Not saved. The marks file is as it was/);
  writeFileSync(marks, "");
  await page.route("**/decide", (route) => route.fulfill({ status: 500 }), { times: 1 });
  assert.match(await refusal(), /^Not saved/);
  await stop();
  assert.match(await refusal(), /^Not saved. steersheet is not answering/);
  assert.match(await text(page, "#progress"), /0 of 4/);
});

test("a submission is found by name and its automatic mark is overridden", async (t) => {
  const wrong = "[T13.1]\ndistance = 5\nseek_kinematic = [6, -8]\n";
  const { page, points } = await review(t, { a: wrong, b: `members = ["Jörg Beispiel"]\n${wrong}` });
  assert.equal(await text(page, "main h2"), "All done");
  await press(page, "Alt+s", ..."jorg", "Enter", "Tab", "Tab", "Enter");
  assert.match(await text(page, "#card"), /verdict: wrong/);
  await press(page, "Alt+h");
  assert.match(await text(page, "#total"), /^0.25 of 5/);
  assert.deepEqual(points(), [0, 0.25]);

  await press(page, "Enter");
  await click(page, "Remove mark");
  assert.deepEqual(points(), [0, 0]);
});

test("a photographed submission is shown, and takes one mark for each task", async (t) => {
  const { page, graded } = await review(t, { "ada/page.png": PICTURE });
  assert.match(await text(page, "#progress"), /0 of 3/);
  const width = await page
    .locator("#attachments img")
    .evaluate((picture) => picture.decode().then(() => picture.naturalWidth));
  assert.equal(width, 1);
  await press(page, "Enter");
  assert.match(await text(page, "#refused"), /^Not saved. There are no points yet/);
  await press(page, ..."1.5", "Enter", "1", "2", "Enter", "Alt+h");
  assert.equal(await text(page, "main h2"), "All done");
  assert.deepEqual([graded()[0].points, graded()[0].pending], [3.5, 0]);
});

test("penalties and extensions are given and removed on the page", async (t) => {
  const roster = "id,name,team\n1,Ada Example,red\n2,Ben Sample,red\n";
  const { page, marks, results } = await review(t, { red: CLASS.ada }, roster);
  const people = () => results().roster.people.map((person) => person.points);
  await press(page, "Enter", "Alt+s", "Enter");
  const amount = page.getByLabel("Points or percentage");
  await amount.fill("20%");
  await click(page, "Add");
  assert.match(await text(page, "#refused"), /^Not saved. Begin a penalty with -/);
  await amount.fill("-20%");
  await page.getByLabel("Reason for the student").fill("One day late");
  await click(page, "Add");
  assert.match(await text(page, "#total"), /^0.8 of 5/);

  await amount.fill("-0,5");
  await page.getByRole("combobox").selectOption("2");
  await click(page, "Add");
  assert.deepEqual(people(), [0.8, 0.3]);
  await page.getByRole("button", { name: "Remove" }).first().click();
  await settled(page);
  assert.deepEqual(people(), [1, 0.5]);

  await page.getByLabel("Later deadline").fill("2027-02-03T12:00");
  await click(page, "Add");
  assert.match(readFileSync(marks, "utf8"), /due = 2027-02-03T12:00:00[+-]\d\d:\d\d/);
});

test("a near miss and stray text come with their reasons", async (t) => {
  const { page, points } = await review(t, {
    ada: "[T13.1]\ndistance = 5\nseek_kinematic = [1.24, -1.6]\n",
    ben: '[T13.1]\ndistance = 5\nflee_kinematic = ""\n(-1.2, 1.6)\n',
  });
  assert.match(await text(page, "#card"), /near miss/);
  await press(page, "Enter");
  assert.deepEqual(points(), [0.5, 0]);
  await press(page, "Alt+s", ..."ben", "Enter");
  await page.getByRole("link", { name: "Decide: T13.1 flee_kinematic" }).click();
  await settled(page);
  assert.match(await text(page, "#card"), /\(-1.2, 1.6\)[^]*reached no key/);
});

test("students' text is only ever text", async (t) => {
  const markup = `</textarea><img src=x onerror=alert(1)><script>alert(2)</script>"'&amp;`;
  const quoted = JSON.stringify(markup);
  const file = `members = [${quoted}]\n[T13.1]\nseek_kinematic = ${quoted}\n`;
  const { page } = await review(t, { "a&lt;b' x='": file + explaining(`${markup} It predicts.`) });
  const showsItAsText = async () => {
    assert.ok((await text(page, "main")).includes(markup));
    assert.equal(await page.locator("body :is(img, script)").count(), 0);
  };
  assert.equal(await text(page, "#typed"), markup);
  await showsItAsText();
  await page.getByLabel("Comment").fill(markup);
  await press(page, "Alt+z");
  assert.match(await text(page, "#saved"), /a&lt;b' x='/);
  assert.equal(await text(page, "#typed"), `${markup} It predicts.`);
  await press(page, "ArrowUp");
  assert.equal(await value(page, "#comment"), markup);
  await showsItAsText();
  await press(page, "Alt+s");
  await showsItAsText();
  await press(page, "Enter");
  await showsItAsText();
});
