/** One position of a chase: the board, the plan, the odds and the ending. */
import { Board } from "../common/board.js";
import { box, el } from "../common/dom.js";
import { cellText } from "../common/maze.js";
import { OddsMeter } from "./odds-meter.js";

/** @import { Cell } from "../common/maze.js" */
/** @import { Position, Setting } from "./pony-api.js" */
/** @typedef {{move: string, exit_path: Cell[], escape_route: Cell[]}} Advice */

export class ChaseView {
  board = new Board();
  odds = new OddsMeter();
  #status = el("p", { className: "readout", role: "status" });
  #ending = el("img", {
    className: "ending",
    title: "Click to see the maze",
    onclick: () => this.#ending.remove(),
  });

  /** @param {Setting} setting */
  constructor(setting) {
    this.board.setMaze(setting.maze);
    this.board.place("exit", setting.exit);
    this.board.surface.tabIndex = -1;
    const legend = box(
      "legend hint",
      el("span", {}, "exit path"),
      el("span", { className: "escape" }, "escape route"),
    );
    this.element = box("stack", this.board.element, legend, this.odds.element, this.#status);
  }

  /**
   * @param {Position} position
   * @param {string} heading such as the turn's number
   * @param {string} remark
   */
  show({ pony, domokun, result, picture }, heading, remark = "") {
    this.board.place("pony", pony);
    this.board.place("domokun", domokun);
    const ending = result === "won" ? "You saved the pony" : "Domokun caught the pony";
    this.#status.replaceChildren(
      el("strong", {}, heading),
      ` ${result ? ending : `Pony ${cellText(pony)}, Domokun ${cellText(domokun)}`}. ${remark}`,
    );
    if (result)
      this.board.surface.append(Object.assign(this.#ending, { src: picture, alt: ending }));
    else this.#ending.remove();
  }

  /**
   * @param {Cell} pony
   * @param {Advice | null} advice
   */
  showPlan(pony, advice) {
    this.board.trace("exit-path", [pony, ...(advice?.exit_path ?? [])]);
    this.board.trace("escape-route", [pony, ...(advice?.escape_route ?? [])]);
  }
}
