/** A route of one ball on the board: its best plan, and a try by hand. */

import { Track } from "../common/track.js";
import { score } from "./attempt.js";

/** @import { BallView } from "../common/ball-view.js" */
/** @import { Cell } from "../common/maze.js" */
/** @import { Stretch } from "../common/track.js" */
/** @import { RouteDraft } from "./main.js" */

/** @typedef {{found: boolean, start: Cell, tilts: number, cells: number, stretches: Stretch[]}} Plan */

/** However long a roll, the ball is there within this many seconds. */
const LONGEST_ROLL = 0.4;

export class RoutePuzzle {
  /**
   * @param {BallView} view
   * @param {RouteDraft} problem
   * @param {Plan & {goals: Cell[], advice?: string}} best
   */
  constructor(view, problem, best) {
    this.view = view;
    this.problem = problem;
    this.best = best;
  }

  get answer() {
    const { found, tilts, cells, advice } = this.best;
    return found
      ? `The best plan: tilts ${tilts}, cells ${cells}.`
      : `There is no route; ${advice}.`;
  }

  /** @param {boolean} isByHand */
  show(isByHand) {
    const { view, best } = this;
    view.board.place("goal", ...best.goals);
    view.setTrack(new Track(best.start, isByHand ? [] : best.stretches), 0);
    view.board.trace("plan", isByHand ? [] : [best.start, ...best.stretches.map(({ to }) => to)]);
    if (!isByHand && best.found) view.transport.play();
  }

  /** @param {Plan} mine */
  showTry(mine) {
    const { view, best } = this;
    const from = view.transport.tick;
    view.setTrack(new Track(mine.start, mine.stretches), from);
    if (from < mine.cells) view.transport.play(Math.max(20, (mine.cells - from) / LONGEST_ROLL));
    const cost = this.problem.minimize === "tilts" ? "tilts" : "cells";
    return score(mine.found, cost, mine[cost], best.found ? best[cost] : "no route");
  }
}
