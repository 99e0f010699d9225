// Play, pause, step and reset, with the simulation kept to the clock.

import { find, words } from "./dom.js";
import { ask, oneAtATime, report } from "./engine.js";

/** Time lost beyond this many seconds, as in a hidden tab, is not made up. */
const LONGEST_LAG = 0.1;

/**
 * @template Answer
 * @typedef {object} Simulation
 * @property {string} path Where the engine advances it.
 * @property {(steps: number) => object} request Asks for that many steps from now, or for none.
 * @property {(answer: Answer) => void} accept
 * @property {() => number} interval The seconds in a step.
 * @property {(progress: number) => void} draw `progress` runs from the last step, 0, to this, 1.
 * @property {() => void} reset
 * @property {() => void} settled The scene has come to rest, with an answer or a problem.
 */

/** @template Answer */
export class Player {
  playing = false;
  #scene;
  #simulation;
  #button;
  /** Steps that are due and not yet asked for. */
  #owed = 0;
  /** Counts edits, so that an answer from before one is dropped. */
  #edition = 0;
  #frame = 0;
  #steppedAt = -Infinity;

  /**
   * @param {HTMLElement} scene
   * @param {Simulation<Answer>} simulation
   */
  constructor(scene, simulation) {
    this.#scene = scene;
    this.#simulation = simulation;
    this.#button = find(scene, ".play", HTMLButtonElement);
    this.#button.onclick = () => (this.playing ? this.pause() : this.play());
    find(scene, ".step", HTMLButtonElement).onclick = () => this.step();
    find(scene, ".reset", HTMLButtonElement).onclick = () => {
      this.pause();
      simulation.reset();
      this.edited();
    };
  }

  play() {
    if (this.playing) return;
    this.#setPlaying(true);
    this.#owed = 1;
    let last = performance.now();
    const frame = () => {
      const now = performance.now();
      const interval = this.#simulation.interval();
      const due = this.#owed + (now - last) / 1000 / interval;
      this.#owed = Math.min(due, 1 + LONGEST_LAG / interval);
      last = now;
      if (this.#owed >= 1) this.#update();
      this.#simulation.draw(Math.min(1, (now - this.#steppedAt) / 1000 / interval));
      this.#frame = requestAnimationFrame(frame);
    };
    frame();
  }

  pause() {
    if (!this.playing) return;
    this.#setPlaying(false);
    this.edited();
  }

  step() {
    this.pause();
    this.#owed += 1;
    this.#update();
  }

  /** The scene was changed by hand, so the engine is asked about it afresh. */
  edited() {
    this.#edition += 1;
    if (!this.playing) this.#owed = 0;
    this.#update();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.playing = playing;
    this.#button.textContent = words(playing ? "explore_pause" : "explore_play");
    this.#scene.classList.toggle("playing", playing);
    cancelAnimationFrame(this.#frame);
  }

  #update = oneAtATime(async () => {
    const simulation = this.#simulation;
    const [edition, steps] = [this.#edition, Math.floor(this.#owed)];
    this.#owed -= steps;
    /** @type {unknown} */
    let problem = null;
    const answer = await ask(simulation.path, simulation.request(steps)).catch((error) => {
      problem = error;
    });
    if (edition !== this.#edition) return;
    report(this.#scene, problem);
    if (problem) {
      this.#setPlaying(false);
      this.#owed = 0;
    } else {
      simulation.accept(/** @type {Answer} */ (answer));
      if (steps > 0) this.#steppedAt = performance.now();
    }
    if (this.playing) return;
    simulation.draw(1);
    simulation.settled();
  });
}
