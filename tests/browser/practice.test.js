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

test("a student checks a step, reads the solution and moves on", async (t) => {
  const { page, make, sees } = await student(t);
  await make("practice", "exercise13", "--count", "2", "--language", "de");
  const task = page.locator('[data-task="T13.1"]');
  const step = task.locator(".problem:visible form:has([data-key=distance])");
  await step.getByRole("button", { name: "Prüfen" }).click();
  await step.getByText("noch nicht vollständig").waitFor();
  await step.locator("input").fill("sqrt(2)");
  await step.getByText("prüft nur Dezimalzahlen").waitFor();
  await step.locator("input").fill("1,5");
  await step.locator("input").press("Enter");
  await step.getByText("Noch nicht richtig.").waitFor();

  await task.getByText("Musterlösung", { exact: true }).press("Enter");
  assert.ok(await task.locator("details .equation").first().isVisible());
  await task.getByRole("button", { name: "Nächste Aufgabe" }).click();
  assert.equal(await step.locator("input").inputValue(), "");
  await task.getByRole("button", { name: "Vorige Aufgabe" }).click();
  assert.equal(await step.locator("input").inputValue(), "1,5");
  await task.getByRole("button", { name: "Vorige Aufgabe" }).click();
  await page.reload();
  await sees('[data-task="T13.1"] .place', "Aufgabe 2 von 2");
});

test("every step of every built-in sheet can be got right, on a phone", async (t) => {
  const { page, make, overflow } = await student(t);
  await page.setViewportSize({ width: 360, height: 640 });
  for (const { id } of json(root, "list").sheets) {
    await make("practice", id, "--count", "1");
    const outcomes = await page.evaluate(() =>
      [...document.forms].map((step) => {
        const right = JSON.parse(step.querySelector("template[data-outcome=correct]").dataset.answers);
        for (const [at, box] of step.querySelectorAll(".box input").entries()) {
          if (Array.isArray(right)) box.value = ((right[at][0] + right[at][1]) / 2).toFixed(9);
        }
        for (const option of step.querySelectorAll(".option input")) {
          const chosen = option.type === "radio" ? [right] : String(right).match(/\d+|none/g);
          option.checked = !Array.isArray(right) && chosen.includes(option.matches(".none") ? "none" : option.value);
        }
        step.requestSubmit();
        step.parentElement.querySelector("details").open = true;
        return step.querySelector(".verdict").dataset.outcome;
      }),
    );
    assert.deepEqual(new Set(outcomes), new Set(["correct"]), id);
    assert.equal(await overflow(), 0, id);
  }
});
