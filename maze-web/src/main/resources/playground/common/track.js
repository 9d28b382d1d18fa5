/**
 * The ball's way, as the engine told it, laid along a scale of ticks. A second of rolling is one
 * tick, and a rest of any length at most three. That keeps 10^9 seconds within reach of a slider.
 */

/** @import { Cell } from "./maze.js" */
/** @typedef {{begin: string, end: string, tilt: string, from: Cell, to: Cell, stop: string}} Stretch */
/** @typedef {{time: bigint, cell: Cell, index: number, rolling: boolean}} Moment */

const LONGEST_REST = 3n;
const TRAIL_STRETCHES = 40;

export class Track {
  /**
   * @param {Cell} start
   * @param {Stretch[]} stretches
   */
  constructor(start, stretches) {
    this.start = start;
    this.stretches = stretches;
    this.firstTicks = [0];
    for (const stretch of stretches)
      this.firstTicks.push(this.length + stepsOf(stretch) + restTicksOf(stretch));
  }

  get length() {
    return this.firstTicks[this.firstTicks.length - 1];
  }

  /**
   * @param {number} tick which may have a fraction
   * @returns {Moment}
   */
  atTick(tick) {
    const index = this.#lastWhere((at) => this.firstTicks[at] <= tick);
    const stretch = this.stretches[index];
    if (!stretch) return { time: 0n, cell: this.start, index, rolling: false };
    const ticks = tick - this.firstTicks[index];
    const rolled = Math.min(Math.floor(ticks), stepsOf(stretch));
    const restTicks = BigInt(Math.floor(ticks) - rolled);
    const rested = restTicks && (restOf(stretch) * restTicks) / BigInt(restTicksOf(stretch));
    return this.#moment(index, BigInt(stretch.begin) + BigInt(rolled) + rested, ticks);
  }

  /**
   * @param {bigint} time
   * @param {number} fraction of the next second
   * @returns {Moment}
   */
  atTime(time, fraction) {
    const index = this.#lastWhere((at) => BigInt(this.stretches[at].begin) <= time);
    const stretch = this.stretches[index];
    if (!stretch) return { time, cell: this.start, index, rolling: false };
    return this.#moment(index, time, Number(time - BigInt(stretch.begin)) + fraction);
  }

  /** @param {Moment} moment */
  trailTo({ index, cell }) {
    return [
      ...this.stretches
        .slice(Math.max(0, index - TRAIL_STRETCHES), index + 1)
        .map((each) => each.from),
      cell,
    ];
  }

  /**
   * @param {number} index
   * @param {bigint} time
   * @param {number} seconds since the stretch began
   * @returns {Moment}
   */
  #moment(index, time, seconds) {
    const { from, to } = this.stretches[index];
    const steps = stepsOf(this.stretches[index]);
    const along = (/** @type {number} */ axis) =>
      from[axis] + Math.sign(to[axis] - from[axis]) * Math.min(seconds, steps);
    return { time, cell: [along(0), along(1)], index, rolling: seconds < steps };
  }

  /** @param {(index: number) => boolean} hasBegun */
  #lastWhere(hasBegun) {
    let [low, high] = [0, this.stretches.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (hasBegun(middle)) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

/** @param {Stretch} stretch */
export function stepsOf({ from, to }) {
  return Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);
}

/** @param {Stretch} stretch */
export function restOf(stretch) {
  return BigInt(stretch.end) - BigInt(stretch.begin) - BigInt(stepsOf(stretch));
}

/** @param {Stretch} stretch */
function restTicksOf(stretch) {
  const rest = restOf(stretch);
  return Number(rest < LONGEST_REST ? rest : LONGEST_REST);
}
