/** Asks the engine about the tilts of many balls, by their number. */

import { engine } from "../common/api.js";

/** @import { Roll } from "../common/crowd.js" */
/** @import { TiltDraft } from "./main.js" */

/** @typedef {Roll & {tilts: number, time: string, rounds: string, answer: string}} BallsTilt */

/** A tick must keep its fraction, so the timeline has the first tilts up to this many, and the end. */
const MOST_TICKS = 1e12;

/** No tilt has this number, so the engine gives the end. */
const END = -1;

/**
 * @param {TiltDraft} problem
 * @param {number} [number]
 * @param {AbortSignal} [signal]
 * @returns {Promise<BallsTilt>}
 */
export function askTilt(problem, number = END, signal) {
  return engine("balls/tilt", { ...problem, number }, signal);
}

/**
 * Returns the length of the timeline, and what gives each of its tilts.
 * @param {TiltDraft} problem
 * @param {BallsTilt} end
 */
export function tiltsOf(problem, end) {
  const length = Math.min(end.tilts, MOST_TICKS);
  /** @param {number} number */
  async function source(number) {
    const isEnd = number >= length;
    const tilt = isEnd ? end : await askTilt(problem, number);
    const rounds =
      problem.period.trim() &&
      `, after ${BigInt(tilt.rounds).toLocaleString("en")} ${tilt.rounds === "1" ? "round" : "rounds"}`;
    return {
      ...tilt,
      event: isEnd ? -1 : number % problem.events.length,
      heading: `Time ${BigInt(tilt.time).toLocaleString("en")}`,
      detail: `${rounds}: ${isEnd ? "the end" : tilt.tilt}; ${tilt.answer.split(", load")[0]}`,
    };
  }
  return { length, source };
}
