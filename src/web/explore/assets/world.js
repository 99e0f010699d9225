// The second scene: the flock, the Earth and its moon.

import { add, decimal, find, onNumber, say, set, words } from "./dom.js";
import { Player } from "./player.js";
import { workedSteps } from "./worked.js";

/** @typedef {{ position: import("./dom.js").Pair }} Mover */

/**
 * @typedef {object} Answer
 * @property {{ tick: number, boids: Mover[], earth: Mover, moon: Mover, state: string }} world
 * @property {number[]} headings The boids', in degrees.
 * @property {number} distance From the moon to the Earth.
 */

/** The picture's units in one of the world's. */
const SCALE = 100;
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
/** Milliseconds for which a tap, or a click by keyboard, holds an arrow. */
const TAP = 120;

/** @param {HTMLElement} scene */
export function world(scene) {
  const svg = find(scene, "svg", SVGSVGElement);
  const seed = find(scene, "[name=seed]", HTMLInputElement);
  const separation = find(scene, "[name=separation]", HTMLInputElement);
  const returns = find(scene, "[name=moon_returns]", HTMLInputElement);
  /** What the two fields last held, leaving out a number that is still being typed. */
  const numbers = { seed: seed.valueAsNumber, separation: separation.valueAsNumber };
  const rate = Number(svg.dataset.rate);
  const drawSky = sky(svg);
  /** @type {Answer | null} */
  let answer = null;
  /** Whether the next request goes on from `answer`, and does not start afresh. */
  let running = false;
  /** @type {Set<string>} */
  const held = new Set();
  /** @type {Map<string, number>} When each arrow was last pressed. */
  const pressedAt = new Map();

  /** @param {string} key */
  const down = (key) =>
    Number(held.has(key) || performance.now() - (pressedAt.get(key) ?? -TAP) < TAP);
  const request = (ticks = 0) => ({
    ...numbers,
    moon_returns: returns.checked,
    world: running ? answer?.world : null,
    push: [down("ArrowRight") - down("ArrowLeft"), down("ArrowUp") - down("ArrowDown")],
    ticks,
  });
  const showSteps = workedSteps(scene, "world/work", request, () => player.pause());
  /** @type {Player<Answer>} */
  const player = new Player(scene, {
    path: "world/advance",
    request,
    accept(fresh) {
      [answer, running] = [fresh, true];
    },
    interval: () => 1 / rate,
    draw,
    reset() {
      running = false;
    },
    settled: showSteps,
  });

  function draw() {
    if (!answer) return;
    const { tick, state } = answer.world;
    drawSky(answer, !player.playing);
    scene.dataset.state = state;
    say(find(scene, ".moon-state strong", HTMLElement), state);
    // Rounded down, so that 0.9999 is not shown as the 1 at which the state would be the other.
    const distance = (Math.floor(answer.distance * 1000) / 1000).toFixed(3);
    const [x, y] = answer.world.earth.position.map((part) => decimal(part, 1));
    const readout = words("explore_tick", { tick, distance, earth: `(${x}, ${y})` });
    say(find(scene, ".readout", HTMLElement), readout);
  }

  /** @param {string} key */
  function tap(key) {
    pressedAt.set(key, performance.now());
    player.play();
  }

  addEventListener("keydown", (event) => {
    const busy = event.target instanceof Element && event.target.closest("[type=number], dialog");
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (scene.hidden || busy || modified || !ARROWS.includes(event.key)) return;
    event.preventDefault();
    held.add(event.key);
    if (!event.repeat) tap(event.key);
  });
  addEventListener("keyup", (event) => held.delete(event.key));
  addEventListener("blur", () => held.clear());
  for (const button of scene.querySelectorAll("button")) {
    const key = button.dataset.key;
    if (!key) continue;
    button.onpointerdown = (event) => {
      button.setPointerCapture(event.pointerId);
      held.add(key);
      tap(key);
    };
    button.onlostpointercapture = () => held.delete(key);
    button.onclick = (event) => event.detail === 0 && tap(key);
    button.oncontextmenu = (event) => event.preventDefault();
  }
  onNumber(seed, () => player.playing, () => {
    numbers.seed = seed.valueAsNumber;
    running = false;
    player.edited();
  });
  onNumber(separation, () => player.playing, () => {
    numbers.separation = separation.valueAsNumber;
    player.edited();
  });
  // The moon's state may not be one that the other machine would have reached.
  returns.onchange = () => {
    running = false;
    player.edited();
  };

  return { enter: () => player.edited(), leave: () => player.pause() };
}

/**
 * Sets the picture up, and returns the function that draws an answer in it.
 * @param {SVGSVGElement} svg
 */
function sky(svg) {
  const edge = Number(svg.dataset.edge) * SCALE;
  set(svg, { viewBox: `${-edge} ${-edge} ${2 * edge} ${2 * edge}` });
  for (let at = SCALE - edge; at < edge; at += SCALE) {
    add(svg, "path", { class: "rule", d: `M${at} ${-edge}V${edge}M${-edge} ${at}H${edge}` });
    add(svg, "text", { class: "tick", x: at, y: edge - 12 }, decimal(at / SCALE));
    add(svg, "text", { class: "tick", x: 16 - edge, y: at }, decimal(-at / SCALE));
  }
  const earth = add(svg, "g", { class: "earth" });
  add(earth, "circle", { class: "range", r: Number(svg.dataset.followWithin) * SCALE });
  add(earth, "circle", { class: "globe", r: 20 });
  add(earth, "text", { y: 35 }, words("explore_earth"));
  const flock = add(svg, "g");
  const moon = add(svg, "g", { class: "moon" });
  add(moon, "circle", { r: 11 });
  const state = add(moon, "text");

  /** @param {Mover} mover */
  const place = ({ position: [x, y] }) => ({ transform: `translate(${x * SCALE} ${-y * SCALE})` });

  /** @param {number} index */
  function newBoid(index) {
    const boid = add(flock, "g", { class: "boid" });
    add(boid, "path", { d: "M11 0L-8 7L-4 0L-8 -7Z" });
    if (index === 0) add(boid, "circle", { r: 16 });
    // As the worked steps name them.
    add(boid, "text", { y: index === 0 ? -27 : -18 }, index === 0 ? "A" : String(index));
    return boid;
  }

  /** @type {(answer: Answer, named: boolean) => void} */
  return ({ world, headings }, named) => {
    flock.classList.toggle("named", named);
    world.boids.forEach((mover, index) => {
      const boid = flock.children[index] ?? newBoid(index);
      set(boid, place(mover));
      set(boid.children[0], { transform: `rotate(${-headings[index]})` });
    });
    set(earth, place(world.earth));
    set(moon, place(world.moon));
    // The label keeps inside the picture when the moon is at an edge.
    const [x, y] = world.moon.position.map((part) => part * SCALE);
    const inside = Math.min(Math.max(x, 45 - edge), edge - 45);
    set(state, { x: inside - x, y: y > edge - 45 ? 26 : -26 });
    say(state, world.state);
  };
}
