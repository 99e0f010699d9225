import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { json, root } from "./harness.js";
import { enter, student } from "./student.js";

const SORTS = path.join(root, "tests/browser/sorts.toml");
const CLAIMS = [
  "It holds that $x^2 \\ge 0$.",
  "Seek, then flee.",
  "It never stops.",
  "All is well.",
];

const RIGHT = {
  matrix: [
    [7, "10,0"],
    ["30/2", 22],
  ],
  numbers: [4, 9, 16],
  table: { eat: 8, sleep: "4,0", "go out": 6 },
  turned: [1, -2, -3, -4],
  four: [1, 2, 3, 1],
  endless: "−∞",
  direction: "3pi/4",
  claims: CLAIMS.slice(0, 2),
  steps: ["b)", "a)", "c)"],
};

test("what each control saves is graded as correct, and comes back", async (t) => {
  const { page, make, answer, save, graded, text, open, sees, overflow } = await student(t);
  await page.setViewportSize({ width: 360, height: 640 });
  await make("template", SORTS);
  assert.equal(await answer("S", "numbers").locator(".box").count(), 1);
  assert.equal(await answer("S", "steps").locator("select").count(), 1);
  assert.equal(await answer("S", "claims").locator("math").count(), 1);
  for (const [key, value] of Object.entries(RIGHT)) await enter(answer("S", key), value);
  assert.equal(await page.locator("[aria-invalid=true]").count(), 0);
  assert.equal(await overflow(), 0);
  await save();
  const verdicts = graded(SORTS)
    .answers.slice(0, 9)
    .map(({ key, verdict }) => [key, verdict]);
  assert.deepEqual(
    verdicts,
    Object.keys(RIGHT).map((key) => [key, "correct"]),
  );

  const saved = await text();
  await page.reload();
  await sees(".count", "9 of 15");
  assert.equal(await text(), saved);
  await page.locator(".clear").click();
  await page.locator(".offers button").first().click();
  await sees(".count", "0 of 15");
  await open("answers.toml");
  await sees(".count", "9 of 15");
  assert.equal(await text(), saved);
});

test("gaps and odd text are kept, and go to a teacher", async (t) => {
  const { page, make, answer, save, graded, text, sees } = await student(t);
  await make("template", SORTS);
  await enter(answer("S", "matrix"), [
    [7, ""],
    ["1]; [2", 22],
  ]);
  await enter(answer("S", "numbers"), [4, "what; ever;", 16]);
  await enter(answer("S", "table"), { eat: "8; nap = 4", "go out": 6 });
  await save();
  assert.deepEqual(
    graded(SORTS)
      .answers.slice(0, 3)
      .map((it) => it.verdict),
    Array(3).fill("unreadable"),
  );
  const saved = await text();
  await page.reload();
  await sees(".count", "2 of 15");
  assert.equal(await text(), saved);
});

test("a sequence is picked and taken back by keyboard", async (t) => {
  const { page, make, answer, text } = await student(t);
  await make("template", SORTS);
  await answer("S", "steps").locator("select").focus();
  for (const key of ["c", "Tab", "a", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.match(await text(), /steps = "c\)"/);
});

/** Answers to the keys of a task, of which the last is checked, and what both should say. */
const CASES = [
  ...Object.entries(RIGHT).map(([key, value]) => ["S", { [key]: value }, "correct"]),
  [
    "S",
    {
      matrix: [
        [7, 15],
        [10, 22],
      ],
    },
    "transposed",
  ],
  [
    "S",
    {
      matrix: [
        [7, 10],
        [15, 2],
      ],
    },
    "one_entry",
  ],
  [
    "S",
    {
      matrix: [
        [7.1, 10.1],
        [15, 22],
      ],
    },
    "nearly",
  ],
  [
    "S",
    {
      matrix: [
        [1, 4],
        [9, 16],
      ],
    },
    "wrong",
  ],
  ["S", { numbers: [4, 9, 15] }, "one_entry"],
  ["S", { numbers: [4, 9] }, "wrong"],
  ["S", { numbers: [] }, "wrong"],
  ["S", { table: { eat: 8, sleep: 5 } }, "partly", "Wrong: sleep. Missing: go out."],
  ["S", { table: { eat: 1 } }, "wrong"],
  ["S", { turned: [-1, 2, 3, 4] }, "equivalent", "a teacher would decide"],
  ["S", { endless: "inf" }, "wrong"],
  ["S", { direction: "-5π/4" }, "equivalent"],
  ["S", { direction: "pi" }, "wrong"],
  ["S", { claims: CLAIMS.slice(0, 3) }, "partly", "Too many: c)."],
  ["S", { claims: CLAIMS.slice(1, 3) }, "wrong"],
  ["S", { claims: [] }, "wrong"],
  ["S", { steps: ["a)", "b)", "c)"] }, "wrong"],
  ["T", { best: "walk" }, "correct"],
  ["T", { best: "ride" }, "correct"],
  ["T", { best: "fly" }, "wrong"],
  ["T", { takes: 10 }, "correct"],
  ["T", { best: "ride", takes: 10 }, "correct"],
  ["T", { best: "walk", takes: 10 }, "wrong"],
  ["T", { bearing: 585 }, "correct"],
  ["T", { bearing: 227 }, "nearly"],
  ["T", { bearing: 45 }, "wrong"],
  ["T", { bearing: 225, half: 112.5 }, "correct"],
  ["T", { bearing: -135, half: 112.5 }, "wrong"],
  ["T", { half: 112.5 }, "wrong"],
];

test("the practice page and `grade` agree on every sort, on ties and on periods", async (t) => {
  const { page, folder, make, answer, write, practised } = await student(t);
  await make("practice", SORTS, "--count", "1");
  const files = [];
  for (const [task, answers, wanted, words = ""] of CASES) {
    const key = Object.keys(answers).at(-1);
    const step = page.locator(`[data-task=${task}] form:has([data-key=${key}])`);
    await page.locator(`[data-task=${task}] .problem:enabled`).evaluate((problem) => {
      for (const form of problem.querySelectorAll("form")) form.reset();
    });
    for (const [key, value] of Object.entries(answers)) await enter(answer(task, key), value);
    await step.locator(".check").click();
    const said = JSON.stringify(answers);
    assert.equal(await step.locator(".verdict").getAttribute("data-outcome"), wanted, said);
    assert.ok((await step.locator(".verdict").textContent()).includes(words), said);
    files.push(await practised(Object.keys(answers)));
  }

  for (const [at, [task, answers, wanted]] of CASES.entries()) {
    const lines = files[at].map(([key, text]) => `${key} = ${JSON.stringify(text)}`);
    write("answers.toml", `[${task}]\n${lines.join("\n")}\n`);
    const marked = json(folder, "grade", SORTS, "answers.toml").submissions[0].answers;
    const { verdict, mistake } = marked.find(({ key }) => key === Object.keys(answers).at(-1));
    const told = mistake ?? (verdict === "needs_review" ? "equivalent" : verdict);
    assert.equal(told, wanted, lines.join());
  }
});
