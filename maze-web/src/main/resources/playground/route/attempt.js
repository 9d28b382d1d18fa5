/** A puzzle tried by hand. The engine moves the ball and keeps the count. */
import { engine, oneAtATime } from "../common/api.js";
import { button } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { ErrorSlot } from "../common/errors.js";
import { onArrowKeys, pad } from "../common/pad.js";
import { Track } from "../common/track.js";

/** @import { BallView } from "../common/ball-view.js" */
/** @import { Cell } from "../common/maze.js" */
/** @import { Stretch } from "../common/track.js" */
/** @typedef {{found: boolean, start: Cell, tilts: number, cells: number, stretches: Stretch[]}} Plan */

/** However long a roll, the ball is there within this many seconds. */
const LONGEST_ROLL = 0.4;

export class Attempt {
  isOn = true;
  /** @type {string[]} */
  #ways = [];
  /** @type {{problem: {minimize: string}, best: Plan} | null} */
  #puzzle = null;
  #score = el("p", { className: "answer", role: "status" });
  element = box(
    "stack",
    box(
      "row",
      pad({ up: "Tilt up", down: "Tilt down", left: "Tilt left", right: "Tilt right" }, (way) =>
        this.#play([...this.#ways, way]),
      ),
      button("Take back", () => this.#play(this.#ways.slice(0, -1))),
      button("Start again", () => this.#play([])),
    ),
    this.#score,
  );
  #errors = new ErrorSlot(this.element);
  #ask = oneAtATime(() => this.#errors.watch(() => this.#show()));

  /** @param {BallView} view */
  constructor(view) {
    this.view = view;
    onArrowKeys(
      () => this.isOn,
      (way) => this.#play([...this.#ways, way]),
      false,
    );
  }

  /**
   * @param {{minimize: string}} problem
   * @param {Plan} best
   */
  begin(problem, best) {
    if (problem !== this.#puzzle?.problem) this.#ways = [];
    this.#puzzle = { problem, best };
    this.#ask();
  }

  end() {
    this.#puzzle = null;
    this.#score.textContent = "";
  }

  /** @param {string[]} ways */
  #play(ways) {
    this.#ways = ways;
    this.#ask();
  }

  async #show() {
    const [puzzle, ways] = [this.#puzzle, this.#ways];
    if (!puzzle) return;
    const mine = await engine("route/try", { ...puzzle.problem, ways });
    if (puzzle !== this.#puzzle || !this.isOn) return;
    if (ways === this.#ways) this.#ways = mine.ways;
    const from = this.view.transport.tick;
    this.view.setTrack(new Track(mine.start, mine.stretches), from);
    if (from < mine.cells)
      this.view.transport.play(Math.max(20, (mine.cells - from) / LONGEST_ROLL));
    const cost = puzzle.problem.minimize === "tilts" ? "tilts" : "cells";
    const verdict = !mine.found
      ? ""
      : mine[cost] === puzzle.best[cost]
        ? "Solved, as well as can be. "
        : "Solved. Can you do better? ";
    this.#score.textContent = `${verdict}Your ${cost}: ${mine[cost]}. The best: ${puzzle.best.found ? puzzle.best[cost] : "no route"}.`;
  }
}
