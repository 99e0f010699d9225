// Checks an answer pick by pick, along the stages that stages.rs has worked out.

import { compared } from "./outcome.js";
import { worded } from "./page.js";

/**
 * As engine/working/latitude.rs explains it.
 * @typedef {object} Stage
 * @property {Record<string, number | null>} next
 * @property {string | null} optional
 * @property {string} why
 * @property {import("./outcome.js").Ranges | null} list
 * @property {boolean} isEnd
 */

/**
 * The name of a general verdict on some picks, and the reason for it.
 * @param {Stage[]} stages
 * @param {import("./control.js").Pick[]} picks
 * @param {boolean} isDone Whether the student has finished, so that the last list counts too.
 * @returns {{ name: string, reason?: string }}
 */
export function followPicks(stages, picks, isDone) {
  /** Nothing, if the page does not have that stage. */
  const after = (/** @type {Stage} */ { next }, /** @type {string} */ name) =>
    next[name] === null ? undefined : stages.at(next[name]);

  /** @type {Stage | undefined} */
  let stage = stages[0];
  let reason = "";
  for (const [at, { name, list }] of picks.entries()) {
    while (stage?.optional && !Object.hasOwn(stage.next, name)) {
      /** @type {Stage | undefined} */
      const further = after(stage, stage.optional);
      if (further?.isEnd && !Object.hasOwn(further.next, name)) break;
      stage = further;
    }
    if (!stage) return { name: "unsure" };
    const round = worded("practice_round", { number: at + 1, name });
    reason = `${round} ${stage.why}`;
    if (!Object.hasOwn(stage.next, name)) return { name: "wrong", reason };

    stage = after(stage, name);
    const faults = stage?.list && list && compared(stage.list, list).faults;
    if (faults && !isDone && at === picks.length - 1) return { name: "listing", reason };
    if (faults) return { name: "wrong", reason: `${round} ${faults}` };
  }
  while (isDone && stage?.optional) stage = after(stage, stage.optional);
  if (!stage) return { name: "unsure" };
  if (stage.isEnd) return { name: "correct", reason };
  return isDone ? { name: "unfinished" } : { name: "so-far", reason };
}
