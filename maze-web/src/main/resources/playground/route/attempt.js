/** A puzzle tried by hand. The engine moves the ball and keeps the count. */

import { engine, oneAtATime } from "../common/api.js";
import { button } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { ErrorSlot, notices } from "../common/errors.js";
import { onArrowKeys, pad } from "../common/pad.js";
import { Track } from "../common/track.js";

/** @import { BallView } from "../common/ball-view.js" */
/** @import { Cell } from "../common/maze.js" */
/** @import { PageState } from "../common/page-state.js" */
/** @import { Stretch } from "../common/track.js" */
/** @import { RouteDraft, RouteState } from "./main.js" */

/** @typedef {{found: boolean, start: Cell, tilts: number, cells: number, stretches: Stretch[]}} Plan */

/** However long a roll, the ball is there within this many seconds. */
const LONGEST_ROLL = 0.4;

export class Attempt {
  /** @type {{problem: RouteDraft, best: Plan} | null} */
  #puzzle = null;
  /** The tilts that were last played in this tab. @type {string[] | null} */
  #played = null;
  #score = el("p", { className: "answer", role: "status" });
  element = box(
    "stack",
    box(
      "row",
      pad({ up: "Tilt up", down: "Tilt down", left: "Tilt left", right: "Tilt right" }, (way) =>
        this.#play([...this.state.value.ways, way]),
      ),
      button("Take back", () => this.#play(this.state.value.ways.slice(0, -1))),
      button("Start again", () => this.#play([])),
    ),
    this.#score,
  );
  #errors = new ErrorSlot(notices);
  /** @type {() => Promise<void>} */
  #ask = oneAtATime(() => this.#errors.attend(() => this.#show(), this.#ask));

  /**
   * @param {PageState<RouteState>} state
   * @param {BallView} view
   */
  constructor(state, view) {
    this.state = state;
    this.view = view;
    state.onChange(({ ways }) => ways !== state.value.ways && this.#ask());
    onArrowKeys(
      () => state.value.byHand,
      (way) => this.#play([...state.value.ways, way]),
      false,
    );
  }

  /**
   * @param {RouteDraft} problem
   * @param {Plan} best
   */
  begin(problem, best) {
    this.#puzzle = { problem, best };
    this.#ask();
  }

  end() {
    this.#puzzle = null;
    this.#score.textContent = "";
  }

  /** @param {string[]} ways */
  #play(ways) {
    this.#played = ways;
    this.state.set({ ways });
  }

  async #show() {
    const puzzle = this.#puzzle;
    const { ways } = this.state.value;
    const isCurrent = () => puzzle === this.#puzzle && puzzle?.problem === this.state.value.problem;
    if (!puzzle || !isCurrent()) return;
    const mine = await engine("route/try", { ...puzzle.problem, ways });
    this.state.pull();
    if (!isCurrent() || !this.state.value.byHand) return;
    // Only the tab that played drops the idle tilts, or two tabs would write at the same moment.
    if (ways === this.#played && ways === this.state.value.ways && ways.length !== mine.ways.length)
      this.state.set({ ways: mine.ways });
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
    return true;
  }
}
