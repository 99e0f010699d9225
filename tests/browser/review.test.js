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

/** Two pixels wide and one high. */
const PICTURE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNg+A8AAQIBAEK+vGgAAAAASUVORK5CYII=",
  "base64",
);

const NEAR_MISS = "[T13.1]\ndistance = 5\nseek_kinematic = [1.24, -1.6]\n";

test("a class is marked by keyboard alone", async (t) => {
  const { page, points, explanation } = await review(t, CLASS);
  assert.match(await text(page, "#reference"), /in your own words[^]*Model answer/);
  assert.equal(await text(page, "#authors"), "2 equal answers: ada, cy");
  assert.deepEqual(await page.locator("mark").allInnerTexts(), ["predicts", "velocity"]);
  await press(page, "ArrowRight", "Enter");
  assert.match(await text(page, "#progress"), /2 of 4/);

  await press(page, "ArrowDown");
  assert.equal(await text(page, "#typed"), "It is faster.");
  await press(page, "ArrowUp", "Alt+p", "7", "Enter");
  assert.match(await text(page, "#refused"), /^Not saved. 7 is more than/);
  await press(page, ..."0.75", "Tab", ..."Just how?", "Enter", "Alt+z");

  assert.equal(await text(page, "main h2"), "All done");
  assert.deepEqual(points(), [1, 0.75, 1, 0]);
  assert.match(explanation(1).feedback, /Just how\?$/);
});

test("items are ticked by number or click, and a change to one reaches every answer", async (t) => {
  const { page, points, explanation } = await review(t, CLASS);
  await press(page, "Alt+1");
  assert.equal(await value(page, "#points"), "2/3");
  await page.getByRole("checkbox", { name: /velocity/ }).click();
  await press(page, "Alt+a", ..."Of what?", "Tab", ..."-0,25", "Enter");
  assert.deepEqual(await ticks(page), [true, true, true]);
  assert.equal(await value(page, "#points"), "0.75");
  await press(page, "Enter");

  await press(page, "Alt+1", "Alt+3", "Enter");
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

test("a number is points, whether or not the answer has a rubric", async (t) => {
  const { page, graded } = await review(t, { ada: NEAR_MISS + CLASS.ada, "ben/a.png": PICTURE });
  const saved = [];
  for (const number of ["1/4", "1", "1", "1", "0,5"]) {
    await press(page, ...number, "Enter");
    saved.push((await text(page, "#saved")).split(" ")[1]);
  }
  assert.deepEqual(saved, ["0.25", "1", "1", "1", "0.5"]);
  assert.deepEqual(graded().map(({ pending }) => pending), [0, 0]);
});

test("matched ideas are not ticked until one key accepts them", async (t) => {
  const { page } = await review(t, CLASS);
  assert.deepEqual([await ticks(page), await value(page, "#points")], [[false, false], ""]);
  await press(page, "Enter");
  assert.match(await text(page, "#refused"), /^Not saved. There are no points yet/);
  await press(page, "ArrowRight");
  assert.deepEqual([await ticks(page), await value(page, "#points")], [[true, true], "1"]);
  assert.match(await text(page, "#progress"), /0 of 4/);
});

test("a space takes no tick back, after a key or a click", async (t) => {
  const { page } = await review(t, CLASS);
  await press(page, "Alt+1", "Space");
  await page.getByRole("checkbox", { name: /velocity/ }).click();
  await press(page, "Space");
  assert.deepEqual([await ticks(page), await value(page, "#comment")], [[true, true], ""]);
});

for (const [button, given] of [["Save for all", 1], ["Zero", 0], ["Half", 0.5], ["Full", 1]]) {
  test(`a double click on ${button} marks one answer`, async (t) => {
    const { page, points } = await review(t, CLASS);
    await press(page, "ArrowRight");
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
  await press(page, "1");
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
  await press(page, "1");
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down("Enter");
    await settled(page);
  }
  assert.match(await text(page, "#progress"), /2 of 4/);
});

test("a comment never changes the mark, however it begins and wherever it is typed", async (t) => {
  const { page } = await review(t, CLASS);
  await press(page, "Alt+1");
  const sentences = ["how so?", "2nd sentence", "2 gaps", "1. Why", "1/2 is off", "- no", "(1) ok"];
  for (const focus of ["#points", "#card", "#rubric input"]) {
    for (const sentence of sentences) {
      await page.locator("#comment").fill("");
      await page.locator(focus).first().focus();
      await page.keyboard.type(sentence);
      const form = [await value(page, "#comment"), await value(page, "#points"), await ticks(page)];
      assert.deepEqual(form, [sentence, "2/3", [true, false]]);
    }
  }
  assert.match(await text(page, "#progress"), /0 of 4/);
});

test("undo goes back through the decisions with their comments, even after a reload", async (t) => {
  const { page, points } = await review(t, CLASS);
  await press(page, "Alt+f", "ArrowRight", "Alt+2", ..."Where to?", "Enter");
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

test("undo does not remove an item that another tab has used", async (t) => {
  const { page, address, points } = await review(t, CLASS);
  await press(page, "Alt+a", ..."Clear.", "Tab", ..."0.5", "Enter");
  await press(await secondTab(page, address), "ArrowDown", "Alt+3", "Enter");
  await press(page, "Alt+u");
  assert.match(await text(page, "#refused"), /^Not undone/);
  assert.deepEqual(points(), [0, 0.5, 0, 0]);
});

test("a change says that it is not saved until it is saved or discarded", async (t) => {
  const { page, points } = await review(t, CLASS);
  const says = () => page.locator("#decision").getByText("Not saved yet").isVisible();
  const wouldWarn = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await press(page, "Alt+f", "ArrowUp");
  assert.deepEqual([await says(), await wouldWarn()], [false, false]);
  await press(page, "Alt+1");
  assert.deepEqual([await says(), await wouldWarn()], [true, true]);

  await press(page, "ArrowDown", "Alt+z", "Alt+z");
  assert.equal(await text(page, "main h2"), "All done");
  assert.match(await text(page, "#unsaved"), /not saved:.*ada and 1 other/);
  await page.locator("#unsaved a").click();
  await settled(page);
  assert.deepEqual([await ticks(page), await says()], [[true, false], true]);
  await press(page, "Alt+x");
  assert.deepEqual([await value(page, "#points"), await says()], ["1", false]);

  await press(page, "0", "ArrowDown");
  await page.locator("#unsaved button").click();
  assert.deepEqual([await page.locator("#unsaved").isVisible(), await wouldWarn()], [false, false]);
  assert.deepEqual(points(), [1, 0, 1, 0]);
});

test("an item or adjustment that is half typed is not dropped in silence", async (t) => {
  const { page } = await review(t, CLASS);
  await press(page, "Alt+a", ..."Vague", "Alt+f");
  assert.match(await text(page, "#refused"), /^Not saved. Save the item/);
  await press(page, "Escape", "Alt+s", "Enter");
  assert.equal(await text(page, "#refused"), "");
  await page.getByLabel("Points or percentage").fill("-1");
  assert.match(await text(page, "#adjust"), /Not saved yet/);
  await press(page, "Alt+r");
  assert.match(await text(page, "#refused"), /Not saved: the item or adjustment/);
});

test("after a conflict Enter saves nothing, and either tab's mark is kept whole", async (t) => {
  const { page, address, points, explanation } = await review(t, CLASS);
  const [second, third] = [await secondTab(page, address), await secondTab(page, address)];
  await press(page, ..."Good", "Alt+f");
  await press(second, ..."Vague", "Alt+z");
  assert.match(await text(second, "#refused"), /^Not saved/);
  assert.match(await text(second, "#earlier"), /1 of 1.*Good/);
  await press(second, "Enter");
  assert.match(await text(second, "#refused"), /^Not saved/);
  assert.deepEqual([points(), explanation(0).comment], [[1, 0, 1, 0], "Good"]);
  await click(second, "Save mine instead for all 2");
  assert.deepEqual([points(), explanation(0).comment], [[0, 0, 0, 0], "Vague"]);

  await press(third, ..."Hm", "Alt+h");
  await click(third, "Keep what is saved");
  assert.deepEqual([await value(third, "#points"), await value(third, "#comment")], ["0", "Vague"]);
});

test("removing a group's mark says whose it removes", async (t) => {
  const { page, points } = await review(t, CLASS);
  await press(page, "Alt+f", "ArrowUp");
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
    .locator(".picture img")
    .evaluate((picture) => picture.decode().then(() => picture.naturalWidth));
  assert.equal(width, 2);
  await press(page, "Enter");
  assert.match(await text(page, "#refused"), /^Not saved. There are no points yet/);
  await press(page, ..."1.5", "Enter", "Alt+1", "Alt+2", "Enter", "Alt+h");
  assert.equal(await text(page, "main h2"), "All done");
  assert.deepEqual([graded()[0].points, graded()[0].pending], [3.5, 0]);
});

test("every picture is shown, also beside a partly filled file, or is counted", async (t) => {
  const pages = Array.from({ length: 8 }, (_, at) => [`ada/page${at}.png`, PICTURE]);
  const files = { "ada/answers.toml": NEAR_MISS, "ada/last.heic": PICTURE };
  const { page } = await review(t, { ...files, ...Object.fromEntries(pages) });
  for (const keys of [[], ["Alt+s", "Enter"]]) {
    await press(page, ...keys);
    assert.equal(await page.locator(".picture img").count(), 8);
    assert.match(await text(page, ".attachments"), /1 picture or PDF cannot be shown here/);
  }
});

test("equal answers come with their authors' pictures, or say whose are left out", async (t) => {
  const files = [..."abcdefgh"].flatMap((id) => [
    [`${id}/answers.toml`, CLASS.ada],
    [`${id}/working.png`, PICTURE],
  ]);
  const { page } = await review(t, Object.fromEntries(files));
  await page.getByRole("link", { name: "T13.2 explanation" }).click();
  await settled(page);
  assert.equal(await page.locator(".picture img").count(), 6);
  assert.match(await text(page, "#card"), /pictures of 2 more submissions are left out/);
});

test("a picture is turned, fits a phone, and stays turned for the next task", async (t) => {
  const { page } = await review(t, { "ada/page.png": PICTURE });
  await page.setViewportSize({ width: 360, height: 640 });
  const picture = page.locator(".picture img");
  const shape = async () => {
    await picture.evaluate((image) => (image.scrollIntoView(), image.decode()));
    const { width, height } = await picture.boundingBox();
    return Number((width / height).toFixed(1));
  };
  assert.equal(await shape(), 2);
  await click(page, "Turn");
  assert.equal(await shape(), 0.5);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await press(page, "1", "Enter");
  await picture.scrollIntoViewIfNeeded();
  await page.locator(".sideways").waitFor();
  assert.equal(await shape(), 0.5);
  await press(page, "Alt+t");
  assert.equal(await shape(), 2);
});

test("a text of several lines keeps them wherever it is shown", async (t) => {
  const lines = "1  2 x\n3  4 y";
  const { page } = await review(t, { ada: `[T13.1]\nseek_kinematic = """\n${lines}"""\n` });
  assert.equal(await text(page, "#typed"), lines);
  await page.getByRole("link", { name: "whole task" }).click();
  await settled(page);
  assert.equal(await text(page, "#card .lines"), lines);
  await press(page, "Alt+s", "Enter");
  assert.equal(await text(page, "#marks .lines"), lines);
});

test("a penalty of more than the sheet is worth asks whether percent was meant", async (t) => {
  const { page, points } = await review(t, { ada: CLASS.ada });
  await press(page, "Alt+f", "Alt+s", "Enter");
  const amount = page.getByLabel("Points or percentage");
  await amount.fill("-20");
  await click(page, "Add");
  assert.match(await text(page, "#refused"), /^Not saved.*the 5 points.*Did you mean -20%\?/);
  assert.deepEqual(points(), [1]);
  await amount.fill("-20 points");
  await click(page, "Add");
  assert.deepEqual(points(), [0]);
});

test("penalties and extensions are given and removed on the page", async (t) => {
  const roster = "id,name,team\n1,Ada Example,red\n2,Ben Sample,red\n";
  const { page, marks, results } = await review(t, { red: CLASS.ada }, roster);
  const people = () => results().roster.people.map((person) => person.points);
  await press(page, "Alt+f", "Alt+s", "Enter");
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
    ada: NEAR_MISS,
    ben: '[T13.1]\ndistance = 5\nflee_kinematic = ""\n(-1.2, 1.6)\n',
  });
  assert.match(await text(page, "#card"), /near miss/);
  await press(page, "ArrowRight", "Enter");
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
