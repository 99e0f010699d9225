import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { json, root } from "./harness.js";
import { SPACE, enter, student } from "./student.js";

/** A sheet of one interception, in which a wide dead band often cuts into the tolerance. */
const interception = ([x, y, heading, targetX, targetY]) => `format = 1
id = "turns"
title = "Turns"
[[task]]
id = "T"
kind = "intercept"
points = 1
epsilon = 0.02
agent = { position = [${x}, ${y}], heading_deg = ${heading} }
target = { position = [${targetX}, ${targetY}] }
`;

/** Answers to `local` on both sides of the tolerance and of the dead band, and with known mistakes. */
function attempts([x, y], difference) {
  const allowed = 0.01 + 0.005 * Math.hypot(x, y);
  const offsets = [0, allowed - 2e-6, allowed + 2e-6, 0.02, 0.020001, 3 * allowed, 1.5];
  const near = offsets.flatMap((offset) => [[x + offset, y], [x, y - offset]]);
  return [...near, [-x, -y], difference].map((pair) => pair.map((part) => part.toFixed(6)));
}

test("the page and `grade` agree on right answers, named mistakes and the tolerance", async (t) => {
  const { page, folder, make, write } = await student(t, { "turns.toml": interception([0, 0, 30, 2, 1]) });
  await make("practice", "turns.toml", "--count", "4");
  mkdirSync(`${folder}/class`);
  const seen = new Set();
  for (let round = 0; round < 4; round++) {
    const problem = page.locator(".problem:visible");
    const question = await problem.locator("p", { hasText: "with heading" }).first().textContent();
    const givens = question.replaceAll("−", "-").match(/-?\d+/g);
    write("drawn.toml", interception(givens));
    const [difference, local] = json(folder, "solve", "drawn.toml").tasks[0].steps;
    const cases = [
      ...attempts(local.value, difference.value).map((pair) => ["local", pair, `(${pair.join(", ")})`]),
      ...["left", "right", "straight"].map((turn) => ["turn", turn, turn]),
    ];
    const told = [];
    for (const [at, [key, value, text]] of cases.entries()) {
      write(`class/${100 + at}.toml`, `[T]\n${key} = "${text}"\n`);
      const step = problem.locator(`form:has([data-key=${key}])`);
      await enter(step, value);
      await step.locator("input").first().press("Enter");
      told.push([text, await step.locator(".verdict").getAttribute("data-outcome")]);
      if (key === "local") await enter(step, ["", ""]);
    }
    const marked = json(folder, "grade", "drawn.toml", "class").submissions.map(({ answers }) => {
      const { typed, mistake, verdict } = answers.find(({ typed }) => typed !== "");
      return [typed, mistake ?? verdict];
    });
    assert.deepEqual(told, marked, question);
    for (const [, outcome] of told) seen.add(outcome);
    await page.getByRole("button", { name: "Next problem" }).click();
  }
  for (const outcome of ["correct", "wrong", "nearly", "reversed", "heading_ignored", "sides_swapped"]) {
    assert.ok(seen.has(outcome), `${outcome} is not among ${[...seen]}`);
  }
});

test("a teacher's own task is checked with its own mistakes and tolerances", async (t) => {
  const { page, make } = await student(t);
  // The only mass that is not the sheet's own is 7.
  await make("practice", SPACE, "--count", "1");
  const cases = [
    ["offset", [2, 3, 6], "correct"],
    ["offset", [2, 3, 7], "wrong"],
    ["offset", [-2, -3, -6], "backwards"],
    ["offset", [2, 3, 6], "correct"],
    ["share", ["47/28"], "correct"],
    ["share", [1.679], "nearly"],
    ["far", "yes", "correct"],
    ["mode", "full thrust, now", "correct"],
    ["mode", "<b>brake & turn", "wrong"],
  ];
  for (const [key, value, outcome] of cases) {
    const step = page.locator(`form:has([data-key=${key}])`);
    await enter(step, value);
    await step.locator("input").first().press("Enter");
    assert.equal(await step.locator(".verdict").getAttribute("data-outcome"), outcome, `${key} ${value}`);
  }
});

test("a step points to a wrong one above, and names no mistake that is ruled out", async (t) => {
  const { page, make } = await student(t);
  await make("practice", "pursuit", "--count", "1");
  const step = (key) => page.locator(`[data-task=P1] form:has([data-key=${key}])`);
  const valueOf = async (key, outcome) => {
    const template = step(key).locator(`template[data-outcome=${outcome}]`).first();
    const ranges = JSON.parse(await template.getAttribute("data-answers"));
    return ranges.map(([least, most]) => (least + most) / 2);
  };
  const check = async (key, value) => {
    await enter(step(key), value);
    await step(key).locator("input").first().press("Enter");
    return step(key).locator(".verdict").getAttribute("data-outcome");
  };
  const [distance] = await valueOf("distance", "correct");
  assert.equal(await check("distance", distance ** 2), "wrong");
  assert.equal((await step("distance").locator(".verdict").textContent()).trim(), "Not right yet.");
  await step("distance").getByText("Show this step worked out").click();
  assert.equal(await step("distance").locator(".equation:visible").count() > 0, true);
  assert.doesNotMatch(await step("distance").locator("details").textContent(), /Prediction/);

  await enter(step("distance"), distance ** 2);
  const mistaken = await valueOf("predicted", "wrong_speed");
  assert.equal(await check("predicted", mistaken), "earlier");
  assert.equal(await step("distance").locator(".verdict").getAttribute("data-outcome"), "wrong");
  assert.equal(await step("predicted").locator("details").isVisible(), false);
  await step("predicted").getByRole("link", { name: "Distance" }).click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type(distance.toFixed(3));
  const said = () => step("predicted").locator(".verdict").getAttribute("data-outcome");
  assert.equal(await said(), "wrong_speed");
  assert.equal(await check("time", await valueOf("time", "correct")), "correct");
  assert.equal(await said(), "wrong");
});

test("a student checks a step, reads the solution and moves on", async (t) => {
  const { page, make, sees } = await student(t);
  await make("practice", "exercise13", "--count", "2", "--language", "de");
  const task = page.locator('[data-task="T13.1"]');
  const step = task.locator(".problem:visible form:has([data-key=distance])");
  await step.getByRole("button", { name: "Prüfen" }).click();
  await step.getByText("noch nicht vollständig").waitFor();
  await step.locator("input").fill("sqrt(2)");
  await step.locator("input").press("Enter");
  await step.getByText("prüft nur Dezimalzahlen").waitFor();
  assert.equal(await step.locator(".verdict").textContent(), "");
  await step.locator("input").fill("1,5");
  await step.locator("input").press("Enter");
  await step.getByText("Noch nicht richtig.").waitFor();

  await task.getByText("Musterlösung", { exact: true }).press("Enter");
  assert.ok(await task.locator(".solution .equation").first().isVisible());
  await task.getByRole("button", { name: "Nächstes Beispiel" }).click();
  assert.equal(await step.locator("input").inputValue(), "");
  await task.getByRole("button", { name: "Vorheriges Beispiel" }).click();
  assert.equal(await step.locator("input").inputValue(), "1,5");
  await task.getByRole("button", { name: "Vorheriges Beispiel" }).click();
  await page.reload();
  await sees('[data-task="T13.1"] .place', "Beispiel 2 von 2");
  await task.getByRole("button", { name: "Nächstes Beispiel" }).click();
  await step.getByText("Noch nicht richtig.").waitFor();
  assert.equal(await step.locator("input").inputValue(), "1,5");

  await make("practice", "exercise13", "--count", "2", "--language", "de", "--seed", "1");
  await task.locator(".problem:enabled").waitFor();
  assert.equal(await step.locator("input").inputValue(), "");
});

test("every step of every built-in sheet can be got right, on a phone", async (t) => {
  const { page, make, overflow } = await student(t);
  await page.setViewportSize({ width: 360, height: 640 });
  for (const { id } of json(root, "list").sheets) {
    await make("practice", id, "--count", "1");
    await page.waitForFunction(() => !document.querySelector("fieldset:disabled"));
    const outcomes = await page.evaluate(() =>
      [...document.querySelectorAll("form:not(:has(.growing))")].map((step) => {
        const right = JSON.parse(step.querySelector("template[data-outcome=correct]").dataset.answers);
        for (const [at, box] of step.querySelectorAll(".box input").entries()) {
          const range = typeof right === "object" && right[box.parentElement.dataset.name ?? at];
          if (range) box.value = ((range[0] + range[1]) / 2).toFixed(9);
        }
        const names = typeof right === "string" ? right.match(/\d+|none/g) : Object.keys(right);
        for (const option of step.querySelectorAll(".option input")) {
          const chosen = option.type === "radio" ? [right] : names.length > 0 ? names : ["none"];
          option.checked = chosen.includes(option.dataset.text ?? option.value);
        }
        step.requestSubmit();
        for (const each of step.parentElement.querySelectorAll("details")) each.open = true;
        return step.querySelector(".verdict").dataset.outcome;
      }),
    );
    assert.deepEqual(new Set(outcomes), new Set(["correct"]), id);
    assert.equal(await overflow(), 0, id);
  }
});
