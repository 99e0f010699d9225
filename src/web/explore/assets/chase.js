// The first scene: A steers, with B as its target.

import { decimal, find, onNumber, say, words } from "./dom.js";
import { Plane } from "./plane.js";
import { Player } from "./player.js";
import { workedSteps } from "./worked.js";

/** @typedef {import("./dom.js").Pair} Pair */
/** @typedef {Record<string, number>} Numbers By the names of their fields. */

/**
 * @typedef {object} Answer
 * @property {Numbers} numbers Those that a step changes.
 * @property {[Pair, Pair][]} trail Where A and B were after each step.
 * @property {Pair} output
 * @property {boolean} accelerates
 * @property {Pair | null} predicted
 * @property {string | null} turn
 */

const LONGEST_TRAIL = 2000;
/** Milliseconds between updates of the worked steps during play. */
const READING_TIME = 500;
/** How long the arrow for a heading is drawn, and the degrees that it snaps to. */
const HEADING_LENGTH = 3;
const HEADING_SNAP = 15;

/** @type {Record<string, Numbers>} What each example changes in the page's first numbers. */
const EXAMPLES = {
  crossing: {},
  exercise: {
    agent_x: 5, agent_y: 6, agent_vx: 3, agent_vy: 3, heading: 45,
    target_x: 8, target_y: 2, target_vx: 3, target_vy: 4,
    max_speed: 2, max_acceleration: 0.5,
  },
  still: { target_x: 8, target_y: 6, target_vy: 0, max_speed: 2, max_acceleration: 2 },
};

/** @param {HTMLElement} scene */
export function chase(scene) {
  const inputs = [...scene.querySelectorAll("input")].filter((input) => input.type === "number");
  const behaviour = find(scene, "select", HTMLSelectElement);
  const snap = find(scene, "[name=snap]", HTMLInputElement);
  const trails = find(scene, "[name=trails]", HTMLInputElement);
  const svg = find(scene, "svg", SVGSVGElement);
  /** @type {Numbers} */
  const first = Object.fromEntries(inputs.map((input) => [input.name, Number(input.defaultValue)]));

  /** Unrounded, and NaN where a field holds no number. */
  let numbers = { ...first };
  /** What the engine last accepted, and that one step earlier: the picture moves between them. */
  let [now, earlier] = [numbers, numbers];
  /** Where Reset puts A and B. */
  let start = bodiesOf(numbers);
  /** @type {Answer | null} */
  let answer = null;
  /** @type {[Pair, Pair][]} Where A and B were before each step. */
  let trail = [];
  /** @type {Set<string>} The behaviours that have steered A along `trail`. */
  const steeredBy = new Set();
  /** @type {import("./plane.js").Ghost | null} */
  let ghost = null;
  /** @type {Numbers} What a drag holds in place while the scene plays. */
  let held = {};
  let [step, time, workedAt] = [0, 0, 0];

  const request = (steps = 0) => ({ behaviour: behaviour.value, numbers, step, steps });
  const plane = new Plane(svg, drag, () => {
    held = {};
    draw(1);
  });
  const showSteps = workedSteps(scene, "chase/work", request, () => player.pause());
  /** @type {Player<Answer>} */
  const player = new Player(scene, {
    path: "chase/advance",
    request,
    accept,
    interval: () => now.dt,
    draw,
    reset() {
      if (trail.length > 0) {
        ghost = {
          points: [...trail.map(([agent]) => agent), [now.agent_x, now.agent_y]],
          label: words("explore_last_run", { behaviours: [...steeredBy].join(", ") }),
        };
      }
      rewind();
      change(start);
      plane.refit();
      now = earlier = { ...now, ...start };
    },
    settled: showSteps,
  });

  /** @param {Numbers} all */
  function bodiesOf(all) {
    const moves = (/** @type {string} */ name) => /^(agent|target|heading)/.test(name);
    return Object.fromEntries(Object.entries(all).filter(([name]) => moves(name)));
  }

  /** @param {string} name */
  function uses(name) {
    const label = inputs.find((input) => input.name === name)?.closest("label");
    return label?.dataset.modes?.split(" ").includes(behaviour.value) ?? false;
  }

  function rewind() {
    [trail, step, time] = [[], 0, 0];
    steeredBy.clear();
  }

  /** @param {Numbers} changes */
  function change(changes) {
    for (const input of inputs) {
      const value = changes[input.name];
      if (value === undefined || (value === numbers[input.name] && input.value !== "")) continue;
      input.value = String(Number(value.toFixed(4)));
    }
    numbers = { ...numbers, ...changes };
  }

  /** Placing a body while the scene is paused sets up a new run. */
  function placed() {
    if (player.playing) return;
    rewind();
    ghost = null;
  }

  /** @param {Answer} fresh */
  function accept(fresh) {
    answer = fresh;
    const steps = fresh.trail.length;
    if (steps > 0) {
      /** @type {[Pair, Pair]} */
      const from = [[numbers.agent_x, numbers.agent_y], [numbers.target_x, numbers.target_y]];
      trail = [...trail, from, ...fresh.trail.slice(0, -1)].slice(-LONGEST_TRAIL);
      [step, time] = [step + steps, time + steps * numbers.dt];
      steeredBy.add(behaviour.selectedOptions[0].text);
      earlier = { ...now, ...held };
      change({ ...fresh.numbers, ...held });
    }
    // The engine's copy has sound values in place of any that are hidden and faulty.
    now = { ...numbers, ...fresh.numbers, ...held };
    if (step === 0) [start, earlier] = [bodiesOf(now), now];

    const [x, y] = fresh.output.map((part) => decimal(part));
    const sort = fresh.accelerates ? "explore_output_acceleration" : "explore_output_velocity";
    const vector = `(${x},\u00a0${y})`;
    const output = fresh.turn ? words(`explore_turn_${fresh.turn}`) : words(sort, { vector });
    const readout = words("explore_moment", { step, time: decimal(time), output });
    say(find(scene, ".readout", HTMLElement), readout);
    if (player.playing && performance.now() - workedAt > READING_TIME) {
      workedAt = performance.now();
      showSteps();
    }
  }

  /** @param {number} progress */
  function draw(progress) {
    if (!answer) return;
    const shown = (/** @type {string} */ name) => earlier[name] + (now[name] - earlier[name]) * progress;
    /** @type {(name: string, index: 0 | 1) => import("./plane.js").Figure} */
    const figure = (name, index) => ({
      at: [shown(`${name}_x`), shown(`${name}_y`)],
      arrow: [shown(`${name}_vx`), shown(`${name}_vy`)],
      label: "v",
      trail: trails.checked ? trail.map((places) => places[index]) : [],
    });
    const agent = figure("agent", 0);
    if (uses("heading")) {
      const angle = (now.heading * Math.PI) / 180;
      agent.arrow = [HEADING_LENGTH * Math.cos(angle), HEADING_LENGTH * Math.sin(angle)];
      agent.label = `${decimal(now.heading, 0)}°`;
    }
    plane.draw({
      agent,
      target: uses("target_x") ? figure("target", 1) : null,
      output: answer.output,
      predicted: answer.predicted,
      radii: ["radius", "slow_radius"].filter(uses).map((name) => now[name]).filter((r) => r > 0),
      deadBand: uses("epsilon") ? now.epsilon : null,
      ghost: trails.checked ? ghost : null,
      runLabel: words("explore_this_run", { behaviours: [...steeredBy].join(", ") }),
    });
  }

  /**
   * @param {import("./plane.js").Handle} handle
   * @param {Pair} to
   */
  function drag(handle, [x, y]) {
    const snapped = (/** @type {number} */ value, to = 1) =>
      snap.checked ? Math.round(value / to) * to + 0 : Number(value.toFixed(2));
    const [body, tip] = handle.split("-");
    const [dx, dy] = [x - now[`${body}_x`], y - now[`${body}_y`]];
    if (!tip) {
      held = { [`${body}_x`]: snapped(x), [`${body}_y`]: snapped(y) };
    } else if (uses(`${body}_vx`)) {
      held = { [`${body}_vx`]: snapped(dx), [`${body}_vy`]: snapped(dy) };
    } else {
      held = { heading: snapped(((Math.atan2(dy, dx) * 180) / Math.PI + 360) % 360, HEADING_SNAP) };
    }
    if (Object.entries(held).every(([name, value]) => numbers[name] === value)) return;
    placed();
    change(held);
    [now, earlier] = [{ ...now, ...held }, { ...earlier, ...held }];
    if (player.playing) return;
    draw(1);
    player.edited();
  }

  function showFields() {
    for (const input of inputs) input.closest("label")?.toggleAttribute("hidden", !uses(input.name));
    find(scene, "fieldset.target", HTMLElement).hidden = !uses("target_x");
  }

  for (const input of inputs) {
    const ofBody = input.name in start;
    // Each step would write over what is being typed.
    if (ofBody) input.onfocus = () => player.pause();
    onNumber(input, () => player.playing, () => {
      numbers = { ...numbers, [input.name]: input.valueAsNumber };
      if (ofBody) {
        player.pause();
        placed();
      }
      if (step === 0) plane.refit();
      player.edited();
    });
  }
  for (const button of scene.querySelectorAll("button")) {
    const example = EXAMPLES[button.dataset.example ?? ""];
    if (!example) continue;
    button.onclick = () => {
      player.pause();
      placed();
      change({ ...first, ...example });
      plane.refit();
      player.edited();
    };
  }
  behaviour.onchange = () => {
    showFields();
    player.edited();
  };
  trails.onchange = () => draw(1);
  new ResizeObserver(() => draw(1)).observe(svg);

  showFields();
  return { enter: () => player.edited(), leave: () => player.pause() };
}
