import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { binary, open, scratch } from "./harness.js";

/** Opens a scene, and gives the ways to work it. Most tests use the numbers of Exercise 13. */
async function explore(t, name = "chase", example = name === "chase" && "Exercise 13") {
  const { page, address, stop } = await open(t, ["explore"]);
  await page.goto(`${address}#${name}`);
  const scene = page.locator(`[data-scene=${name}]`);
  const sees = (selector, hasText) => scene.locator(selector, { hasText }).waitFor();
  await sees(".readout", /^(Step|Tick) 0/);
  if (example) {
    await scene.getByRole("button", { name: example }).click();
    await sees(".steps", /\(5,\s*6\)/);
  }
  const field = (label) => scene.getByLabel(label, { exact: true });
  const centre = async (selector) => {
    const { x, y, width, height } = await scene.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    page,
    scene,
    stop,
    sees,
    field,
    centre,
    press: (name) => scene.getByRole("button", { name, exact: true }).click(),
    values: (...labels) => Promise.all(labels.map((label) => field(label).inputValue())),
    /** From a handle to where it is after a move in the plane's units. B starts 3 right of A. */
    async way(handle, dx, dy) {
      const [a, b] = [await centre(".handle.agent"), await centre(".handle.target")];
      const [from, unit] = [await centre(`.handle.${handle}`), (b.x - a.x) / 3];
      return [from, { x: from.x + dx * unit, y: from.y - dy * unit }];
    },
    async drag([from, to]) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
  };
}

test("dragging snaps to whole numbers, and the steps follow", async (t) => {
  const { drag, way, values, sees, field } = await explore(t);
  await sees(".readout", /velocity \(1.2,\s−1.6\)/);
  await drag(await way("agent-tip", -1.1, -3.8));
  assert.deepEqual(await values("A’s velocity x", "A’s velocity y"), ["2", "-1"]);
  await drag(await way("target", 0.2, 3.9));
  assert.deepEqual(await values("B’s x", "B’s y"), ["8", "6"]);
  await sees(".readout", /velocity \(2,\s0\)/);
  await sees(".steps", /\(8,\s*6\)/);

  await field("Snap to the grid").uncheck();
  await drag(await way("agent", 0, -1.5));
  const [y] = await values("A’s y");
  assert.ok(Math.abs(y - 4.5) < 0.05, y);
});

test("a finger drags on a phone, where nothing is wider than the window", async (t) => {
  const { page, press, way, values, sees } = await explore(t);
  await page.setViewportSize({ width: 360, height: 640 });
  const touch = await page.context().newCDPSession(page);
  await touch.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  await page.reload();
  await press("Exercise 13");
  await sees(".steps", /\(5,\s*6\)/);
  await page.evaluate(() => scrollTo(0, 0));
  const [from, to] = await way("agent", -1, 2);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await sees(".steps", /\(4,\s*8\)/);
  assert.deepEqual(await values("A’s x", "A’s y"), ["4", "8"]);

  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.equal(await overflow(), 0);
  await page.getByRole("link", { name: "Flock and moon" }).click();
  await page.getByText("The ringed boid").waitFor();
  assert.equal(await overflow(), 0);
});

test("step, play, pause and reset", async (t) => {
  const { scene, press, values, sees } = await explore(t);
  await press("Step");
  await sees(".readout", "Step 1 ");
  assert.deepEqual(await values("A’s x", "A’s y", "B’s x", "B’s y"), ["5.12", "5.84", "8.3", "2.4"]);
  await press("Play");
  await sees(".readout", /Step \d\d/);
  await press("Pause");
  const [, step] = (await scene.locator(".readout").innerText()).split(" ");
  await sees(".steps", new RegExp(`at step ${step}\\b`));
  await sees(".steps", "rounded to 2 decimals");
  const trail = await scene.locator(".trail.agent").getAttribute("points");
  assert.equal(trail.split(" ").length, Number(step) + 1);
  await press("Reset");
  await sees(".readout", "Step 0 ");
  assert.deepEqual(await values("A’s x", "A’s y", "B’s x", "B’s y"), ["5", "6", "8", "2"]);
});

test("this run and the last are named, and a click that slips leaves them there", async (t) => {
  const { scene, press, centre, drag, values, sees } = await explore(t, "chase", false);
  await press("Step");
  await sees(".readout", "Step 1 ");
  await press("Reset");
  await scene.getByRole("combobox").selectOption("pursue");
  await press("Step");
  await sees(".steps", /at step 1\b/);
  await sees(".plane text", "last run: Seek (kinematic)");
  await sees(".plane text", "this run: Pursue");

  const before = await values("B’s x", "B’s y");
  const at = await centre(".handle.target");
  await drag([at, { x: at.x + 3, y: at.y - 2 }]);
  assert.deepEqual(await values("B’s x", "B’s y"), before);
  assert.match(await scene.locator(".readout").innerText(), /^Step 1 /);
  assert.equal(await scene.locator(".ghost").count(), 1);
});

test("play goes on while 0.05 is typed", async (t) => {
  const { scene, field, press, sees } = await explore(t);
  await press("Play");
  await field("Top speed").selectText();
  await field("Top speed").pressSequentially("0.05", { delay: 150 });
  await sees(".readout", /velocity \(0.0[0-5]/);
  assert.equal(await scene.locator(".play").innerText(), "Pause");
});

test("B can be led about while the scene plays", async (t) => {
  const { page, press, centre, values, sees } = await explore(t);
  await press("Target at rest");
  await sees(".steps", /\(8,\s*6\)/);
  const [a, b] = [await centre(".handle.agent"), await centre(".handle.target")];
  await press("Play");
  await page.mouse.move(b.x, b.y);
  await page.mouse.down();
  await page.mouse.move(b.x, a.y, { steps: 4 });
  await sees(".readout", /velocity \([\d.]+,\s−/);
  await page.mouse.up();
  await press("Pause");
  assert.deepEqual(await values("B’s x", "B’s y"), ["8", "0"]);
});

test("intercept and wander steer by a heading", async (t) => {
  const { scene, drag, way, field, press, values, sees } = await explore(t);
  await scene.getByRole("combobox").selectOption("intercept");
  await sees(".readout", "A turns right");
  await sees(".plane text", "dead band");
  await drag(await way("agent-tip", -2.1, -5));
  await sees(".readout", "A turns left");
  await press("Step");
  await sees(".readout", "Step 1 ");
  assert.deepEqual(await values("A’s heading (°)"), ["275"]);

  await scene.getByRole("combobox").selectOption("wander");
  await sees(".steps", "random angle");
  assert.equal(await field("B’s x").isVisible(), false);
});

test("a bad number is explained, and mending it is enough", async (t) => {
  const { field, press, sees, stop } = await explore(t);
  await press("Play");
  for (const bad of ["0", "", "1e99"]) {
    await field("Top speed").fill(bad);
    await field("Top speed").press("Enter");
    await sees(".problem", "Top speed must be a number from 0.01 to 100.");
    await sees(".steps", "There are no steps to show.");
    assert.equal(await field("Top speed").getAttribute("aria-invalid"), "true");
  }
  await field("Top speed").fill("5");
  await press("Reset");
  await sees(".readout", /velocity \(3,\s−4\)/);
  assert.equal(await field("Top speed").getAttribute("aria-invalid"), null);

  await stop();
  await press("Play");
  await sees(".problem", "steersheet does not answer");
  await sees(".play", "Play");
});

test("the downloaded task solves", async (t) => {
  const { page, scene, press } = await explore(t);
  await scene.getByRole("combobox").selectOption("flee_dynamic");
  await press("Save as task");
  const downloading = page.waitForEvent("download");
  await scene.getByRole("link", { name: "Download explore.toml" }).click();
  const file = path.join(scratch(t), "explore.toml");
  await (await downloading).saveAs(file);
  const { tasks } = JSON.parse(execFileSync(binary, ["solve", file, "--format", "json"]));
  assert.deepEqual(tasks[0].steps.find(({ key }) => key === "flee_dynamic").value, [-0.3, 0.4]);
});

test("the task saved from wander does not name its answers", async (t) => {
  const { scene, press, field } = await explore(t);
  await scene.getByRole("combobox").selectOption("wander");
  await press("Save as task");
  await field("The sheet, in TOML").waitFor();
  const sheet = await field("The sheet, in TOML").inputValue();
  assert.match(sheet, /kind = "classify"/);
  assert.doesNotMatch(sheet, /wander|velocity/i);
});

test("as in the exercise, the moon goes on following an Earth that gets away", async (t) => {
  const { page, scene, press, sees } = await explore(t, "world");
  await press("Play");
  await sees(".moon-state", "Follow");
  await page.keyboard.down("ArrowRight");
  await sees(".readout", /distance [2-9]/);
  await page.keyboard.up("ArrowRight");
  await press("Pause");
  assert.equal(await scene.locator(".moon-state strong").innerText(), "Follow");
  await sees(".steps", "The ringed boid");
});

test("the arrows move the Earth, and a moon that may return is left behind", async (t) => {
  const { page, scene, press, sees } = await explore(t, "world");
  assert.equal(await scene.locator(".boid").count(), 20);
  await scene.getByLabel("The moon returns").check();
  await sees(".moon-state", "Wander");
  await press("Step");
  await sees(".readout", "Tick 1 ");

  // With the first seed, the moon wanders into range of an Earth that stays where it is.
  await press("Play");
  await sees(".moon-state", "Follow");
  await sees(".moon text", "Follow");
  await page.keyboard.down("ArrowRight");
  await sees(".readout", /Earth at \([12]/);
  await sees(".moon-state", "Wander");
  await sees(".readout", /Earth at \(−[12]/);
  await page.keyboard.up("ArrowRight");

  await press("Reset");
  await sees(".readout", /Tick 0 .*\(0, 0\)/);
  await scene.getByText("The world’s numbers").click();
  await page.keyboard.down("ArrowUp");
  await sees(".readout", /Earth at \(0, 0\.\d/);
  await page.keyboard.up("ArrowUp");

  await press("Reset");
  await sees(".readout", /Tick 0 /);
  await scene.getByRole("button", { name: "Down" }).hover();
  await page.mouse.down();
  await sees(".readout", /Earth at \(0, −/);
});
