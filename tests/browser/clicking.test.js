import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { json } from "./harness.js";
import { enter, student } from "./student.js";

const EDGES = ["SA", "SB", "SC", "AD", "BD", "BE", "CE", "DG", "EG", "GF"];

/** A sheet with one search, whose small costs make many ties. */
const searchSheet = (costs, more = "") => `format = 1
id = "ways"
title = "Ways"
[[task]]
id = "T"
kind = "search"
points = 5
algorithm = "dijkstra"
start = "S"
goal = "G"
ask = ["order", "path", "cost", "trace", "g"]
edges = ${JSON.stringify(EDGES.map((ends, at) => [...ends, costs[at]]))}
${more}`;

const COSTS = [1, 1, 1, 2, 2, 2, 2, 1, 1, 1];

/** Dijkstra's algorithm, in which `choose` picks among the open nodes, the cheapest first. */
function search(costs, stop, choose) {
  const [g, open, parents, trace] = [{ S: 0 }, new Set("S"), {}, []];
  const hasArrived = () => ({ taken: trace.at(-1)?.taken === "G", seen: "G" in g })[stop];
  while (open.size > 0 && !hasArrived()) {
    const taken = choose(
      [...open].sort((a, b) => g[a] - g[b]),
      g,
      trace.length,
    );
    open.delete(taken);
    for (const [at, ends] of EDGES.entries()) {
      const [to, cost] = [ends.replace(taken, ""), g[taken] + costs[at]];
      if (to.length > 1 || cost >= g[to] || (taken === "G" && stop === "taken")) continue;
      [g[to], parents[to]] = [cost, taken];
      open.add(to);
    }
    trace.push({ taken, open: Object.fromEntries([...open].map((name) => [name, g[name]])) });
  }
  const path = ["G"];
  while (path[0] !== "S") path.unshift(parents[path[0]]);
  return { order: trace.map(({ taken }) => taken), path, cost: g.G, trace, g };
}

const lastOfTie = (open, g) => open.findLast((name) => g[name] === g[open[0]]);
const node = (within, name) => within.locator(`.clickable[data-node="${name}"]`);
const aimAt = (within, name) => within.locator(".pointer").getByRole("button", { name }).click();
const verdicts = ({ answers }) => answers.map(({ verdict }) => verdict);

test("a search is clicked together on a phone, and comes back from the draft", async (t) => {
  const { page, make, answer, save, graded, text, sees, overflow } = await student(t, {
    "ways.toml": searchSheet(COSTS),
  });
  await page.setViewportSize({ width: 360, height: 640 });
  await make("template", "ways.toml");
  await sees(".count", "0 of 5");
  assert.equal(await page.locator(".mark").count(), 0);
  assert.equal(await page.locator("select").count(), 3);

  const run = search(COSTS, "taken", lastOfTie);
  for (const name of [...run.order, "F"]) await node(page, name).click();
  await aimAt(page, "Undo");
  assert.equal(await page.locator(".mark").count(), run.order.length);
  await aimAt(page, "Path");
  for (const name of run.path) await node(page, name).click();
  await enter(answer("T", "cost"), run.cost);
  await enter(answer("T", "trace"), run.trace);
  await answer("T", "g").locator("input").first().focus();
  for (const [name, cost] of Object.entries(run.g)) {
    await node(page, name).click();
    await page.keyboard.type(`${cost}\n`);
  }
  assert.equal(await overflow(), 0);
  await save();
  assert.deepEqual(verdicts(graded("ways.toml")), Array(5).fill("correct"));
  const saved = await text();
  await page.reload();
  await sees(".count", "5 of 5");
  assert.equal(await text(), saved);
});

test("without a figure, and without numbers, a trace is still filled in", async (t) => {
  const sheet = searchSheet(COSTS, "figure = false").replace("dijkstra", "bfs");
  const { page, make, solve, save, graded } = await student(t, { "ways.toml": sheet });
  await make("template", "ways.toml");
  await solve(["ways.toml"]);
  assert.equal(await page.locator(".pointer").count(), 0);
  await save();
  assert.deepEqual(verdicts(graded("ways.toml")), Array(5).fill("correct"));
});

const TREE = `format = 1
id = "tree"
title = "Tree"
[[task]]
id = "T"
kind = "game_tree"
points = 4
algorithm = "alphabeta"
ask = ["values", "move", "pruned", "alpha"]
tree = [[[5, 6], [7, 1]], [[2, 3], [9, 8]]]
`;

test("values are typed into a tree, and an inner node strikes out its leaves", async (t) => {
  const { page, make, answer, save, graded } = await student(t, { "tree.toml": TREE });
  await make("template", "tree.toml");
  const typeIn = async (key, values) => {
    await answer("T", key).locator("input").first().focus();
    for (const [name, value] of Object.entries(values)) {
      await node(page, name).click();
      await page.keyboard.type(String(value));
    }
  };
  await typeIn("values", { A: 6, B: 6, C: 3, D: 6, E: 7, F: 3, G: 9 });
  await typeIn("alpha", { A: "-inf", B: "-inf", C: 6, D: "-inf", E: "-∞", F: 6 });
  await aimAt(page, await answer("T", "move").getAttribute("aria-label"));
  await node(page, "B").click();
  await aimAt(page, await answer("T", "pruned").getAttribute("aria-label"));
  for (const name of ["D", "G", "K", "D"]) await node(page, name).click();
  assert.equal(await page.locator(".mark.struck").count(), 4);
  await save();
  assert.deepEqual(verdicts(graded("tree.toml")), Array(4).fill("correct"));
});

/** Lawful and unlawful answers to each key. */
function attempts(costs, stop) {
  const lawful = search(costs, stop, lastOfTie);
  const slipping = search(costs, stop, (open, _, round) => open.at(round === 2 ? -1 : 0));
  const { order, trace } = lawful;
  const miscounted = trace.with(0, { taken: "S", open: { ...trace[0].open, A: 99 } });
  const withoutGoal = order.filter((name) => name !== "G");
  return [
    ...Object.entries(lawful),
    ...Object.entries(slipping),
    ["g", { F: "inf", ...lawful.g }],
    ["trace", trace.with(0, { taken: "S", open: { ...trace[0].open, G: "inf" } })],
    ...[order.slice(1), withoutGoal, [...withoutGoal, "G"], [...order, "G"], order.slice(0, 2)].map(
      (each) => ["order", each],
    ),
    ...[trace.filter(({ taken }) => taken !== "G"), miscounted, trace.slice(1, 3)].map((it) => [
      "trace",
      it,
    ]),
    ...["SADG", "SBDG", "SBEG", "SCEG", "SG"].map((path) => ["path", [...path]]),
    ["path", null],
    ["cost", lawful.cost + 1],
  ];
}

for (const stop of ["taken", "seen", "empty"]) {
  test(`practice and \`grade\` agree on a search with stop = "${stop}"`, async (t) => {
    const rule = `stop = "${stop}"`;
    const { page, folder, make, write, practised } = await student(t, {
      "ways.toml": searchSheet(COSTS, rule),
    });
    await make("practice", "ways.toml", "--count", "1");
    const labels = page.locator(".problem figure").first().locator("text:not([data-node] *)");
    const costs = (await labels.allTextContents()).map(Number);
    write("drawn.toml", searchSheet(costs, rule));
    mkdirSync(`${folder}/class`);

    const told = [];
    for (const [at, [key, value]] of attempts(costs, stop).entries()) {
      const step = page.locator(`form:has([data-key=${key}])`);
      await enter(step, value);
      await step.locator(".check").click();
      const [[, text]] = await practised([key]);
      write(`class/${100 + at}.toml`, `[T]\n${key} = ${JSON.stringify(text)}\n`);
      told.push([
        text,
        (await step.locator(".verdict").getAttribute("data-outcome")) === "correct",
      ]);
    }
    const marked = json(folder, "grade", "drawn.toml", "class").submissions.map(({ answers }) => {
      const { typed, verdict } = answers.find(({ typed }) => typed !== "");
      return [typed, verdict === "correct"];
    });
    assert.deepEqual(told, marked, String(costs));
    assert.deepEqual(
      told.slice(0, 5).map(([, isRight]) => isRight),
      Array(5).fill(true),
    );
    assert.ok(told.filter(([, isRight]) => !isRight).length > 5);
  });
}

test("each pick is checked as it is made, with the reason", async (t) => {
  const { page, make } = await student(t, { "ways.toml": searchSheet(COSTS) });
  await make("practice", "ways.toml", "--count", "1");
  const said = (key) => page.locator(`form:has([data-key=${key}]) .verdict`).textContent();
  await node(page, "S").click();
  assert.match(await said("order"), /Right so far/);
  await node(page, "G").click();
  assert.match(
    await said("order"),
    /Not right yet.*No\. 2, G: The open nodes were .*A \(g.=.\d\).*was next/s,
  );

  const trace = page.locator("form:has([data-key=trace])");
  await enter(trace, [{ taken: "S", open: { A: 99 } }]);
  assert.match(await said("trace"), /The pick is right/);
  await node(page, "A").click();
  assert.match(await said("trace"), /No\. 1, S: Wrong: A\. Missing: B, C\./);
});

test("past its limit the page says that it cannot check", async (t) => {
  // With four costs for so many edges, dozens of nodes tie.
  const edges = [["S", "G", 2], ...Array.from({ length: 50 }, (_, at) => ["S", `n${at}`, 1])];
  const givens = `stop = "empty"\nfigure = false\nedges = ${JSON.stringify(edges)}\n`;
  const { page, make } = await student(t, {
    "ways.toml": searchSheet(COSTS).replace(/^ask.*/ms, givens),
  });
  await make("practice", "ways.toml", "--count", "1");
  const step = page.locator("form:has([data-key=order])");
  const outcome = () => step.locator(".verdict").getAttribute("data-outcome");
  const stages = JSON.parse(await step.getAttribute("data-stages"));
  for (let stage = stages[0]; stage && !stage.isEnd;) {
    const [name, next] = Object.entries(stage.next).at(-1);
    await step.locator("select").last().selectOption(name);
    assert.equal(await outcome(), next === null ? "unsure" : "so_far");
    stage = stages[next];
  }
  assert.match(await step.locator(".verdict").textContent(), /cannot check/);
});
