/** One planner's search on a small board: what it has expanded so far, and then its route. */

import { Board } from "../common/board.js";
import { hint } from "../common/controls.js";
import { el } from "../common/dom.js";

/** @import { Cell, Maze } from "../common/maze.js" */

/**
 * @typedef {object} Search
 * @property {number} [expanded] absent if the planner reports nothing
 * @property {number} scale the cells along a side of one square
 * @property {number[]} order for each square, which expansion was its first, or 0
 * @property {Cell[]} corners the route, in squares
 * @property {string} answer
 * @property {boolean} right
 * @property {number} cost_ratio
 */

export class SearchPanel {
  board = new Board("thumbnail");
  #squares = el("canvas", { className: "explored" });
  #figures = hint();
  /** @type {Search | null} */
  #search = null;

  /** @param {string} name */
  constructor(name) {
    this.board.surface.prepend(this.#squares);
    const caption = el("figcaption", {}, el("strong", {}, name), this.#figures);
    this.element = el("figure", { className: "search" }, this.board.element, caption);
  }

  /**
   * @param {Maze} maze
   * @param {Cell} start
   * @param {Cell[]} goals
   */
  setProblem(maze, start, goals) {
    this.board.setMaze(maze);
    this.board.place("start", start);
    this.board.place("goal", ...goals);
    this.setSearch(null, "searching…");
  }

  /**
   * The start and the goals are left out, since the last good ones may lie outside this maze.
   * @param {Maze} maze
   */
  setFaulty(maze) {
    this.board.setMaze(maze);
    this.board.place("start");
    this.board.place("goal");
  }

  /**
   * @param {Search | null} search
   * @param {string} status what to say in place of a search
   */
  setSearch(search, status = "") {
    this.#search = search;
    this.#figures.textContent = status;
    this.board.trace("plan", []);
    const { rows, cols } = this.board.maze;
    const scale = search?.scale ?? 1;
    this.#squares.width = search ? Math.ceil(cols / scale) : 1;
    this.#squares.height = search ? Math.ceil(rows / scale) : 1;
  }

  get expanded() {
    return this.#search?.expanded ?? 0;
  }

  /** @param {number} count the expansions that each planner has had */
  show(count) {
    const search = this.#search;
    if (!search) return;
    const image = new ImageData(this.#squares.width, this.#squares.height);
    search.order.forEach((number, square) => {
      if (number > 0 && number <= count) image.data.set(colour(number / this.expanded), 4 * square);
    });
    this.#squares.getContext("2d")?.putImageData(image, 0, 0);

    const isDone = count >= this.expanded;
    const middle = (/** @type {number} */ square) => (square + 0.5) * search.scale - 0.5;
    this.board.trace("plan", isDone ? search.corners.map(([r, c]) => [middle(r), middle(c)]) : []);
    const progress =
      search.expanded === undefined
        ? "reports no expansions"
        : `${Math.min(count, search.expanded).toLocaleString("en")} expanded`;
    this.#figures.textContent = isDone ? `${progress}; ${verdictOn(search)}` : progress;
  }
}

/** @param {Search} search */
function verdictOn({ answer, right, cost_ratio }) {
  if (!right) return `wrong: ${answer}`;
  return cost_ratio > 1 ? `${answer}; ${cost_ratio.toFixed(2)} times the least` : answer;
}

/**
 * From pale yellow to blue, as in the pictures of `draw --explored`.
 * @param {number} share of the search
 */
function colour(share) {
  return [250 - 180 * Math.sqrt(share), 236 - 96 * share * share, 150 + 70 * share, 215];
}
