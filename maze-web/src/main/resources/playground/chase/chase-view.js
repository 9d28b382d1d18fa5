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
  #picture = el("img");
  #ending = el(
    "button",
    {
      className: "ending",
      title: "Show the maze",
      ariaLabel: "Close the picture",
      onclick: () => this.#dismiss(),
    },
    this.#picture,
  );
  /** For a game's own controls, right under the board. */
  controls = box("row");

  /**
   * @param {Setting} setting
   * @param {boolean} isOwn whether the user plays it
   */
  constructor(setting, isOwn) {
    this.isOwn = isOwn;
    this.board.setMaze(setting.maze);
    this.board.place("exit", setting.exit);

    const legend = box(
      "legend hint",
      el("span", {}, "exit path"),
      el("span", { className: "escape" }, "escape route"),
    );
    this.element = box(
      "stack",
      this.board.element,
      this.controls,
      this.odds.element,
      this.#status,
      legend,
    );
  }

  /**
   * @param {Position} position
   * @param {string} heading such as the turn's number
   * @param {string} remark
   */
  show({ pony, domokun, result, picture }, heading, remark = "") {
    this.board.place("pony", pony);
    this.board.place("domokun", domokun);
    const saved = this.isOwn ? "You saved the pony" : "The pony is saved";
    const ending = result === "won" ? saved : "Domokun caught the pony";
    this.element.classList.remove("stale");
    this.#status.replaceChildren(
      el("strong", {}, `${heading}:`),
      ` ${result ? ending : `Pony ${cellText(pony)}, Domokun ${cellText(domokun)}`}. ${remark}`,
    );
    // The pictures speak to the player.
    if (result && this.isOwn) {
      Object.assign(this.#picture, { src: picture, alt: ending });
      this.board.element.append(this.#ending);
    } else {
      this.#ending.remove();
    }
    // A game that is opened at its end is not yet on the page.
    setTimeout(() =>
      this.element.dispatchEvent(new CustomEvent("result", { bubbles: true, detail: result })),
    );
  }

  markStale() {
    if (!this.element.matches(".stale")) this.#status.prepend(el("em", {}, "Out of date: "));
    this.element.classList.add("stale");
    this.showPlan([0, 0], null);
  }

  #dismiss() {
    this.#ending.remove();
    this.board.surface.focus();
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
