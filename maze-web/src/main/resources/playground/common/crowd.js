/** Many pieces that roll on a board. A tick is one tilt, which the engine gives when it is needed. */

import { oneAtATime } from "./api.js";
import { ErrorSlot, notices } from "./errors.js";
import { Latest } from "./latest.js";

/** @import { Cell } from "./maze.js" */

/**
 * @typedef {object} Roll where each piece is before one tilt, and after it
 * @property {Cell[]} from
 * @property {Cell[]} to
 * @property {Cell[]} holes
 * @property {number} [balls] how many of the pieces are balls, if the others are blockers
 * @property {number} [event] which of the events it is
 * @property {string} tilt
 * @property {string} heading
 * @property {string} detail
 */

export class Crowd {
  #latest = new Latest();
  #tick = 0;
  #isClosed = false;
  /** The tilt on show and the next, by their numbers. @type {Map<number, Roll>} */
  #known = new Map();
  #errors = new ErrorSlot(notices);
  /** @type {() => Promise<void>} */
  #askSoon = oneAtATime(() => this.#errors.attend(() => this.#ask(), this.#askSoon));

  /**
   * @param {(number: number) => Promise<Roll>} source
   * @param {(roll: Roll, share: number) => void} draw
   */
  constructor(source, draw) {
    this.source = source;
    this.draw = draw;
  }

  /** @param {number} tick */
  show(tick) {
    this.#tick = tick;
    const roll = this.#known.get(Math.floor(tick));
    if (roll) this.draw(roll, tick % 1);
    if (!this.#known.has(this.#wanted())) this.#askSoon();
  }

  close() {
    this.#isClosed = true;
    this.#latest.outdate();
    this.#errors.clear();
  }

  /** While a tilt is being played, the next one is fetched, so that there is no pause between them. */
  #wanted() {
    const number = Math.floor(this.#tick);
    return this.#known.has(number) ? Math.ceil(this.#tick) : number;
  }

  async #ask() {
    const number = this.#wanted();
    if (this.#isClosed || this.#known.has(number)) return;
    const roll = await this.#latest.wait(() => this.source(number));
    for (const old of this.#known.keys()) if (old !== number - 1) this.#known.delete(old);
    this.#known.set(number, roll);
    // A tilt that the slider has already left is still drawn, so a drag shows what it passes.
    if (!this.#known.has(Math.floor(this.#tick))) this.draw(roll, 0);
    this.show(this.#tick);
  }
}

/**
 * Returns the pieces part of the way through a roll, without those that have reached a hole.
 * @param {Roll} roll
 * @param {number} share from 0 to 1
 */
export function piecesAt({ from, to, holes, balls = from.length }, share) {
  const ways = from.map(([row, col], at) => [to[at][0] - row, to[at][1] - col]);
  const steps = share * Math.max(0, ...ways.map(([down, across]) => Math.abs(down + across)));
  const part = (/** @type {number} */ way) => Math.sign(way) * Math.min(steps, Math.abs(way));
  const cells = from.map(
    ([row, col], at) => /** @type {Cell} */ ([row + part(ways[at][0]), col + part(ways[at][1])]),
  );
  const gaps = new Set(holes.map(String));
  const isOnBoard = (/** @type {Cell} */ cell) => !gaps.size || !gaps.has(String(cell));
  return {
    balls: cells.slice(0, balls).filter(isOnBoard),
    blockers: cells.slice(balls).filter(isOnBoard),
  };
}
