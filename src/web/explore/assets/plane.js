// The first scene's picture: a grid that keeps things in view, and handles to drag.
// It is drawn in pixels, so that handles and labels keep their size at any zoom.

import { add, decimal, set, words } from "./dom.js";

/** @typedef {import("./dom.js").Pair} Pair */
/** @typedef {"agent" | "target" | "agent-tip" | "target-tip"} Handle */

/**
 * @typedef {object} Figure A body as it is drawn.
 * @property {Pair} at
 * @property {Pair} arrow From the body to its tip.
 * @property {string} label The arrow's.
 * @property {Pair[]} trail
 */

/** @typedef {{ points: Pair[], label: string }} Ghost An earlier trail. */

/**
 * @typedef {object} Picture
 * @property {Figure} agent
 * @property {Figure | null} target
 * @property {Pair | null} output
 * @property {Pair | null} predicted
 * @property {number[]} radii Of circles round the target.
 * @property {number | null} deadBand How far it reaches to each side of the agent's heading.
 * @property {Ghost | null} ghost
 * @property {string} runLabel For the agent's trail.
 */

/** Pixels kept free round the edge, and the fewest between grid lines. */
const MARGIN = 50;
const CELL = 22;
/** The fewest units that the shorter side shows. */
const SMALLEST_SPAN = 10;
/** A tip nearer than this many pixels to its body is drawn aside, where it can be grabbed. */
const CROWDED = 20;
/** A press that strays no more than this many pixels is a click, and moves nothing. */
const SLIP = 5;

/** @type {(a: Pair, b: Pair) => Pair} */
const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];

export class Plane {
  #svg;
  #parts;
  /** What must stay in view. */
  #box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  #view = { width: 0, height: 0, x: 0, y: 0, scale: 1 };
  #dragging = false;

  /**
   * @param {SVGSVGElement} svg
   * @param {(handle: Handle, to: Pair) => void} drag
   * @param {() => void} drop
   */
  constructor(svg, drag, drop) {
    this.#svg = svg;
    const grid = add(svg, "g", { class: "grid" });
    const marks = add(svg, "g");
    const handle = (/** @type {Handle} */ name) => {
      const group = add(svg, "g", { class: `handle ${name}` });
      add(group, "circle", { class: "reach", r: CROWDED });
      this.#listen(group, (to) => drag(name, to), drop);
      return group;
    };
    const [targetTip, agentTip] = [handle("target-tip"), handle("agent-tip")];
    const [target, agent] = [handle("target"), handle("agent")];
    for (const tip of [targetTip, agentTip]) add(tip, "circle", { class: "ring", r: 9 });
    add(target, "rect", { x: -11, y: -11, width: 22, height: 22, rx: 3 });
    add(target, "text", {}, "B");
    add(agent, "circle", { class: "disc", r: 12 });
    add(agent, "text", {}, "A");
    this.#parts = { grid, marks, agent, target, agentTip, targetTip };
  }

  /** Lets the next picture alone decide what is in view. */
  refit() {
    this.#box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  }

  /** @param {Picture} picture */
  draw({ agent, target, output, predicted, radii, deadBand, ghost, runLabel }) {
    const bodies = target ? [agent, target] : [agent];
    const shown = bodies.flatMap((body) => [body.at, plus(body.at, body.arrow)]);
    if (!this.#dragging) this.#fit([...shown, ...(predicted ? [predicted] : [])]);

    const parts = this.#parts;
    parts.marks.replaceChildren();
    if (deadBand !== null) this.#deadBand(agent, deadBand);
    if (ghost) this.#path("ghost", ghost.points);
    if (target) {
      const [cx, cy] = this.#pixel(target.at);
      for (const radius of radii) {
        add(parts.marks, "circle", { class: "guide", cx, cy, r: radius * this.#view.scale });
      }
      if (predicted) {
        this.#path("guide", [target.at, predicted, agent.at]);
        const [x, y] = this.#pixel(predicted);
        add(parts.marks, "path", { class: "cross", d: `M${x - 5} ${y - 5}l10 10m0 -10l-10 10` });
        add(parts.marks, "text", { class: "label", x, y: y - 16 }, words("explore_predicted"));
      }
      this.#body("target", target, parts.target, parts.targetTip);
    }
    for (const part of [parts.target, parts.targetTip]) part.classList.toggle("absent", !target);
    this.#body("agent", agent, parts.agent, parts.agentTip);
    if (output) this.#arrow("output", agent.at, output, "");
    if (ghost) this.#legend(0, "earlier", ghost.label);
    if (agent.trail.length > 0) this.#legend(ghost ? 1 : 0, "agent", runLabel);
  }

  /**
   * @param {Element} handle
   * @param {(to: Pair) => void} drag
   * @param {() => void} drop
   */
  #listen(handle, drag, drop) {
    if (!(handle instanceof SVGElement)) return;
    let pressed = { x: 0, y: 0 };
    handle.onpointerdown = (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      handle.setPointerCapture(event.pointerId);
      pressed = { x: event.clientX, y: event.clientY };
    };
    handle.onpointermove = (event) => {
      if (!handle.hasPointerCapture(event.pointerId)) return;
      this.#dragging ||= Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > SLIP;
      if (this.#dragging) drag(this.#pointedAt(event));
    };
    handle.onlostpointercapture = () => {
      this.#dragging = false;
      drop();
    };
    // Chromium ignores `touch-action` inside an SVG, and would scroll the page instead.
    handle.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  /** @type {(event: PointerEvent) => Pair} */
  #pointedAt(event) {
    const { width, height, x, y, scale } = this.#view;
    const frame = this.#svg.getBoundingClientRect();
    const across = Math.min(Math.max(event.clientX - frame.left, 0), width);
    const down = Math.min(Math.max(event.clientY - frame.top, 0), height);
    return [x + (across - width / 2) / scale, y - (down - height / 2) / scale];
  }

  /** @type {(point: Pair) => Pair} */
  #pixel(point) {
    const { width, height, x, y, scale } = this.#view;
    return [width / 2 + (point[0] - x) * scale, height / 2 - (point[1] - y) * scale];
  }

  /**
   * The view only ever widens, and only when something nears its edge, so it holds still otherwise.
   * @param {Pair[]} points
   */
  #fit(points) {
    const { width, height } = this.#svg.getBoundingClientRect();
    if (Math.min(width, height) <= 2 * MARGIN) return;
    const box = this.#box;
    const fresh = box.left === Infinity;
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const before = JSON.stringify([box, this.#view.width, this.#view.height]);
    [box.left, box.right] = [Math.min(box.left, ...xs), Math.max(box.right, ...xs)];
    [box.bottom, box.top] = [Math.min(box.bottom, ...ys), Math.max(box.top, ...ys)];
    if (before === JSON.stringify([box, width, height])) return;

    const [across, down] = [width - 2 * MARGIN, height - 2 * MARGIN];
    const [x, y] = [(box.left + box.right) / 2, (box.bottom + box.top) / 2];
    const closest = Math.min(across, down) / SMALLEST_SPAN;
    const scale = Math.min(across / (box.right - box.left), down / (box.top - box.bottom), closest);
    if (fresh) {
      [box.left, box.right] = [x - across / scale / 2, x + across / scale / 2];
      [box.bottom, box.top] = [y - down / scale / 2, y + down / scale / 2];
    }
    this.#view = { width, height, x, y, scale };
    this.#drawGrid();
  }

  #drawGrid() {
    const { width, height, x, y, scale } = this.#view;
    const grid = this.#parts.grid;
    const power = 10 ** Math.floor(Math.log10(Math.max(1, CELL / scale)));
    const spacing = power * ([1, 2, 5].find((times) => times * power * scale >= CELL) ?? 10);
    /** @type {(middle: number, pixels: number) => number[]} */
    const lines = (middle, pixels) => {
      const first = Math.ceil((middle - pixels / scale / 2) / spacing);
      const length = Math.ceil(pixels / scale / spacing);
      return Array.from({ length }, (_, n) => (first + n) * spacing);
    };
    /** @type {(value: number, at: number, side: number) => boolean} */
    const labelled = (value, at, side) =>
      (spacing * scale > 2 * CELL || (value / spacing) % 2 === 0) && at > 24 && at < side - 24;
    grid.replaceChildren();
    for (const value of lines(x, width)) {
      const [at] = this.#pixel([value, 0]);
      add(grid, "path", { class: value === 0 ? "axis" : "", d: `M${at} 0V${height}` });
      if (labelled(value, at, width)) add(grid, "text", { x: at, y: height - 10 }, decimal(value));
    }
    for (const value of lines(y, height)) {
      const [, at] = this.#pixel([0, value]);
      add(grid, "path", { class: value === 0 ? "axis" : "", d: `M0 ${at}H${width}` });
      if (labelled(value, at, height)) add(grid, "text", { class: "y", x: 5, y: at }, decimal(value));
    }
  }

  /**
   * @param {string} name
   * @param {Figure} figure
   * @param {Element} body
   * @param {Element} tip
   */
  #body(name, { at, arrow, label, trail }, body, tip) {
    this.#path(`trail ${name}`, trail.length > 0 ? [...trail, at] : []);
    const crowded = Math.hypot(...arrow) * this.#view.scale < CROWDED;
    this.#arrow(name, at, arrow, crowded ? "" : label);
    const [x, y] = this.#pixel(at);
    const end = crowded ? [x + 22, y - 22] : this.#pixel(plus(at, arrow));
    set(body, { transform: `translate(${x} ${y})` });
    set(tip, { transform: `translate(${end.join(" ")})` });
    tip.classList.toggle("aside", crowded);
  }

  /**
   * The strip in which a target makes the agent go straight. It runs behind the agent too.
   * @param {Figure} agent
   * @param {number} reach
   */
  #deadBand({ at, arrow }, reach) {
    const { width, height, scale } = this.#view;
    const [x, y] = this.#pixel(at);
    const angle = Math.atan2(-arrow[1], arrow[0]);
    const [long, wide] = [width + height, reach * scale];
    add(this.#parts.marks, "path", {
      class: "dead-band",
      transform: `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`,
      d: `M${-long} ${-wide}H${long}V${wide}H${-long}Z`,
    });
    const behind = { x: x - MARGIN * Math.cos(angle), y: y - MARGIN * Math.sin(angle) };
    add(this.#parts.marks, "text", { class: "label band", ...behind }, words("explore_dead_band"));
  }

  /**
   * Names a path in the corner, since two paths may lie on top of each other.
   * @param {number} row
   * @param {string} name
   * @param {string} label
   */
  #legend(row, name, label) {
    const y = 14 + 18 * row;
    add(this.#parts.marks, "path", { class: `sample ${name}`, d: `M36 ${y}h20` });
    add(this.#parts.marks, "text", { class: `label start ${name}`, x: 62, y }, label);
  }

  /**
   * @param {string} name
   * @param {Pair[]} points
   */
  #path(name, points) {
    const pixels = points.map((point) => this.#pixel(point).map(Math.fround).join());
    add(this.#parts.marks, "polyline", { class: name, points: pixels.join(" ") });
  }

  /**
   * @param {string} name
   * @param {Pair} from
   * @param {Pair} along
   * @param {string} label
   */
  #arrow(name, from, along, label) {
    const length = Math.hypot(...along) * this.#view.scale;
    if (length < 1) return;
    const angle = Math.atan2(-along[1], along[0]);
    const [x, y] = this.#pixel(from);
    // A short output is drawn longer, since its body would otherwise cover it.
    const end = name === "output" ? Math.max(length, 24) : length;
    add(this.#parts.marks, "path", {
      class: `arrow ${name}`,
      transform: `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`,
      d: `M0 0H${end}m-9 -5l9 5l-9 5`,
    });
    if (!label) return;
    const beyond = end + 16;
    const place = { x: x + beyond * Math.cos(angle), y: y + (beyond + 4) * Math.sin(angle) };
    const side = Math.cos(angle) > 0.5 ? "start" : Math.cos(angle) < -0.5 ? "end" : "middle";
    add(this.#parts.marks, "text", { class: `label ${name} ${side}`, ...place }, label);
  }
}
