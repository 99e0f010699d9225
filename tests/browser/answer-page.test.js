import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { json, root, run } from "./harness.js";
import { SPACE, WEEK, enter, student } from "./student.js";

const AWKWARD = `\n"Quoted", 'single', “curly”, """triple""" and distance = "7" # no comment
abla is no \\nabla, a\text no \\frac{1}{2} or \\text{x}; C:\\new\\ </script> <b>&amp; ü 🙂
[T13.1]
difference = "(0, 0)" \\`;
const NAMES = [`Zoë "Zed" O'Example`, "Sample, Bo \\ Jr."];

/** What the answer page of the first release saved and stored. It is never regenerated. */
const RELEASED = path.join(root, "tests/cli/fixtures/page-0.1");

const marked = (graded, key) => graded.answers.find((answer) => answer.key === key);

for (const id of [...json(root, "list").sheets.map(({ id }) => id), SPACE]) {
  test(`the answer page of ${path.basename(id)}, filled in, gets full marks`, async (t) => {
    const { page, make, solve, save, graded, sees, overflow } = await student(t);
    await make("template", id);
    await page.locator(".names input").first().fill(NAMES[0]);
    await solve([id], (model) => model + AWKWARD);
    await sees(".nothing-left");
    assert.equal(await save(), "answers.toml");

    const { answers, members, problems } = graded(id, "--accept-suggestions=all");
    assert.deepEqual([members, problems], [[NAMES[0]], []]);
    for (const { key, points, max_points, verdict, typed } of answers) {
      if (key === "mark") continue;
      assert.equal(points, max_points, key);
      assert.ok(verdict === "correct" || typed.endsWith(AWKWARD), `${key}: ${verdict}, ${typed}`);
    }
    await page.setViewportSize({ width: 360, height: 640 });
    assert.equal(await overflow(), 0);
  });
}

test("a box takes either decimal mark or a fraction, and keeps anything else with a warning", async (t) => {
  const { make, answer, save, graded, sees } = await student(t);
  await make("template", "exercise13");
  const cases = [
    ["difference", ["+3,", " − 4."], "correct", false],
    ["distance", ["sqrt(25)"], "correct", true],
    ["direction", [",6", "-4 / 5"], "correct", false],
    ["seek_kinematic", ["0,4*3", "-1,6"], "correct", true],
    ["flee_kinematic", ["-1,2", ""], "unreadable", false],
    ["seek_dynamic", ["0.3, -0.4", ""], "unreadable", true],
    ["flee_dynamic", ["3/0", "0.4"], "unreadable", true],
  ];
  for (const [key, typed] of cases) await enter(answer("T13.1", key), typed);
  await save();
  const result = graded("exercise13");
  for (const [key, , verdict, warns] of cases) {
    assert.equal(marked(result, key).verdict, verdict, key);
    assert.equal(await answer("T13.1", key).locator(".warning").isVisible(), warns, key);
  }
  await sees(".left li", "Still empty in T13.1: Flee (kinematic) · Seek (dynamic)");
  await sees(".left li", "No name is filled in.");
  await sees(".count", "5 of 12 filled in");
});

test("the page warns exactly while a task would lose points for showing no working", async (t) => {
  const { page, folder, read, write, make, answer, save, graded } = await student(t);
  run(folder, "new", "bare.toml");
  write("bare.toml", read("bare.toml").replace("max_speed = 2", 'max_speed = 2\nask = ["seek_kinematic"]'));
  const ways = {
    exercise13: () => enter(answer("T13.1", "distance"), 5),
    "bare.toml": () => page.getByLabel("Your calculation").fill("2/5 * (3, -4) // at top speed"),
  };
  for (const [sheet, showWorking] of Object.entries(ways)) {
    const state = async () => {
      await save();
      const { points, max_points } = marked(graded(sheet), "seek_kinematic");
      return [await page.locator(".no-working").isVisible(), points / max_points];
    };
    await make("template", sheet);
    await enter(answer("T13.1", "seek_kinematic"), ["6/5", "-1.6"]);
    assert.deepEqual(await state(), [true, 0.5], sheet);
    await showWorking();
    await page.reload();
    assert.deepEqual(await state(), [false, 1], sheet);
  }
});

/** A task that wants working, with a line for it under a number and under a vector. */
const LINES = `format = 1
id = "lines"
title = "Lines"
without_working = 0.5
${[["N", "1250 * 3"], ["V", "2 * [3, -4]"]].map(([id, formula]) => `
[[task]]
id = "${id}"
kind = "formula"
points = 1
givens = { a = 1 }
step = [{ key = "result", formula = "a * ${formula}" }]`).join("")}`;

test("no calculation spoils the result, and the page knows which ones count", async (t) => {
  const { page, folder, write, make, answer } = await student(t, { "lines.toml": LINES });
  await make("template", "lines.toml");
  mkdirSync(`${folder}/class`);
  const working = {
    N: ["1250 * 3", "1250·3 = 3750", "1250 m/s * 3 s", "1250 x 3", "s = 1250 * 3 weil a = 1",
      "1250 * 2, then + 1250", "1250*2; 2500+1250", "1250 * 3 or so", "1250 * 3!", "7500 cos(60°)",
      "3 * 1249 etwa 3 Mal mehr", "sqrt(14062500)", "v * t", "distance / time", "1250 * 3 // mal"],
    V: ["2 * (3, -4)", "x = 2*3, y = 2*-4", "(12, -16)/2", "2(3; -4)", "(3, -4) mal 2", "B - A"],
  };
  const bare = {
    N: ["1250 mal 3", "s = 1250 times 3", "7500/2", "3.75 * 10^3", "2 * sqrt(3)", "5m mal 750",
      "1 oder 2 * 3", "see paper # 2 * 3", "(1250)mal 3"],
    V: ["(3, 4) mal 2", "(6, -8)", "x: 6, y: 8", "v = (x = 6, y = 8)"],
  };
  const told = [];
  for (const [task, boxes] of [["N", ["3750"]], ["V", ["6", "-8"]]]) {
    const cases = [
      ...working[task].map((line) => [line, boxes, 1]),
      ...bare[task].map((line) => [line, boxes, 0.5]),
      ["", [`${boxes[0] * 5}/10*2`, ...boxes.slice(1)], 1],
    ];
    for (const [line, typed, points] of cases) {
      await enter(answer(task, "result"), typed);
      await answer(task, "result").getByLabel("Your calculation").fill(line);
      const warns = await page.locator(`[data-task=${task}] .no-working`).isVisible();
      write(`class/${100 + told.length}.toml`, await page.locator(".file-text").inputValue());
      told.push({ task, line, points, warns });
    }
  }
  const { submissions } = json(folder, "grade", "lines.toml", "class");
  const found = told.map(({ task, line, warns }, at) => {
    const { verdict, points } = submissions[at].answers[task === "N" ? 0 : 1];
    return [line, verdict, points, warns];
  });
  assert.deepEqual(found, told.map(({ line, points }) => [line, "correct", points, points < 1]));

  const [box, line] = [page.getByLabel("Your calculation").first(), "s = 1250 mal 3 oder so // ja"];
  await box.fill(line);
  await page.reload();
  await page.locator(".count", { hasText: "2 of 2" }).waitFor();
  assert.equal(await box.inputValue(), line);
});

test("the file and the draft of the first release open whole", async (t) => {
  const stored = (name) => readFileSync(path.join(RELEASED, name), "utf8");
  const withoutComments = (text) => text.replace(/^#.*\n/gm, "").trim();
  const ways = [
    ({ open }) => open("saved.toml"),
    async ({ page }) => {
      const storage = JSON.parse(stored("storage.json"));
      await page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
      await page.reload();
    },
  ];
  for (const bringBack of ways) {
    const one = await student(t, { "saved.toml": stored("answers.toml") });
    await one.make("template", path.join(RELEASED, "sheet.toml"));
    await bringBack(one);
    await one.sees(".nothing-left");
    await one.save();
    const [now, then] = [one.read, stored].map((read) => withoutComments(read("answers.toml")));
    assert.equal(now, then);
  }
});

test("a chosen option can be unchosen", async (t) => {
  const { page, make, answer, sees } = await student(t);
  await make("template", "exercise13");
  await enter(answer("T13.3", "movement"), "dynamic");
  await sees(".count", "1 of 12");
  await page.getByRole("button", { name: "Deselect" }).press("Enter");
  await sees(".count", "0 of 12");
  assert.match(await page.locator(".file-text").inputValue(), /^movement = ""$/m);
});

test("a team passes its work on, and loses none of it", async (t) => {
  const first = await student(t, { "week.toml": WEEK });
  await first.make("template", "week.toml");
  await first.page.locator(".names input").fill(NAMES[0]);
  await first.solve(["week.toml"], () => AWKWARD);
  await enter(first.answer("A", "difference"), ["1; 2", ""]);
  await first.save();
  const saved = first.read("answers.toml");

  const { page, make, answer, open, save, read, write, sees } = await student(t, { "week.toml": WEEK });
  await make("template", "week.toml");
  await page.locator(".names input").fill(NAMES[1]);
  await enter(answer("A", "distance"), 77);
  await enter(answer("A", "direction"), [0, 1]);
  // As an editor on Windows saves it again, and with one answer taken out.
  const edited = saved.replace(/^direction = .*/m, 'direction = "" # "yours"').replaceAll("\n", "\r\n");
  write("part.toml", Buffer.from(`\ufeff${edited}`, "utf16le"));
  await open("part.toml");
  await sees(".notice", "Answers of yours that it replaced or removed: 1.");
  await save();
  const joined = saved
    .replace(/^direction = .*/m, 'direction = "(0; 1)"')
    .replace(/^(members = .*)\]/m, `$1, ${JSON.stringify(NAMES[1])}]`);
  assert.equal(read("answers.toml"), joined);

  const refused = [
    [saved.replace('"week"', '"other"'), "for another sheet, “other”"],
    [saved.replace("members =", 'variant = "CDF347"\nmembers ='), "for other numbers"],
    [saved.replace(/^difference = .*/m, 'difference = "(3, -4)"'), "Line 7 is"],
    [saved.replace(/^distance = .*/m, "distance = 5"), "Line 8 is"],
    [saved.replace(/^direction/m, "distance"), "Line 9 is"],
    ["%PDF-1.7", "not what an answer page saves"],
  ];
  for (const [text, says] of refused) {
    write("foreign.toml", text);
    await open("foreign.toml");
    await sees(".notice", says);
    assert.equal(await page.locator(".file-text").inputValue(), joined);
  }
});

test("a German sheet is answered by keyboard alone", async (t) => {
  const { page, folder, make, graded, sees } = await student(t);
  await make("template", "interception", "--language", "de");
  await page.getByLabel("Name").first().focus();
  await page.keyboard.type("Jörg Beispiel");
  const [difference, local, turn] = json(folder, "solve", "interception").tasks[0].steps;
  while (!(await page.evaluate(() => document.activeElement.matches(".box input")))) {
    await page.keyboard.press("Tab");
  }
  for (const number of [...difference.value, ...local.value]) {
    await page.keyboard.type(number.toFixed(3).replace(".", ","));
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Space");
  for (const _ of Array(["left", "right", "straight"].indexOf(turn.value))) {
    await page.keyboard.press("ArrowDown");
  }
  await sees(".count", /^3 von \d+ ausgefüllt$/);
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "answers.toml speichern" }).press("Enter");
  await (await downloading).saveAs(`${folder}/answers.toml`);
  const verdicts = graded("interception").answers.map(({ verdict }) => verdict);
  assert.deepEqual(verdicts.slice(0, 4), ["correct", "correct", "correct", "blank"]);
});

test("on the page of a class, each team finds its own numbers and its own draft", async (t) => {
  const roster = "id,name,team\n1,Ada Example,Grün 7\n2,Bo,a b\n3,Cy,ab\n4,Di,Team 01\n";
  const files = { "week.toml": WEEK, "roster.csv": roster };
  const { page, folder, visit, solve, save, graded, sees } = await student(t, files);
  run(folder, "issue", "week.toml", "--roster", "roster.csv", "--out", "class", "--format", "html");
  const code = (team) => json(folder, "solve", "week.toml", "--variant", team).variant;
  const become = async (id) => {
    await visit("class/index.html");
    await page.getByLabel("Team id").fill(id);
    await page.keyboard.press("Enter");
  };
  await become("<b>Grün 8");
  await sees(".team .warning", "There is no sheet for the id “<b>Grün 8”.");
  assert.equal(await page.locator(".sheet").isVisible(), false);

  await become(" GRÜN7 ");
  await sees(".whose", code("Grün 7"));
  await solve(["week.toml", "--variant", "Grün 7"]);
  await save();
  const { variant, answers } = graded("week.toml");
  assert.equal(variant, code("Grün 7"));
  const computed = answers.filter(({ key }) => !key.endsWith("_reason"));
  assert.deepEqual(new Set(computed.map(({ verdict }) => verdict)), new Set(["correct"]));

  for (const [typed, team] of [["a b", "a b"], ["ab", "ab"], ["team-1", "Team 01"]]) {
    await become(typed);
    await sees(".whose", code(team));
    await sees(".count", /^0 of/);
  }
  await become("gruen 07");
  await sees(".count", `${answers.length} of ${answers.length}`);
});
