/** A maze with figures and paths on it. Moving those leaves the walls unpainted, so it is quick at any size. */
import { liveCanvas } from "./canvas.js";
import { box, el, svg } from "./dom.js";
import { Maze } from "./maze.js";
import { paintWalls } from "./wall-painter.js";

/** @import { Cell } from "./maze.js" */

/** From the bottom layer up. */
const PATHS = /** @type {const} */ (["plan", "trail", "exit-path", "escape-route"]);
const FIGURES = /** @type {const} */ ([
  "start",
  "goal",
  "hole",
  "exit",
  "blocker",
  "ball",
  "pony",
  "domokun",
  "cursor",
]);

/** However small the cells, a figure is this many pixels wide. */
const SMALLEST_FIGURE = 18;

/** More figures of one kind than this are dots on a single path, which is quick to move. */
const MOST_PICTURES = 40;

export class Board {
  maze = new Maze(1, 1);
  #canvas = liveCanvas("", (pen, colour) => {
    paintWalls(this.maze, pen, colour);
    const pixels = SMALLEST_FIGURE * (this.surface.matches(".thumbnail") ? 0.6 : 1);
    const zoom = Math.max(1, (pixels * this.maze.cols) / this.surface.clientWidth);
    this.surface.style.setProperty("--zoom", String(zoom));
  });
  #paths = PATHS.map((name) => svg("path", { class: `path ${name}` }));
  #layers = FIGURES.map(() => svg("g"));
  #dots = FIGURES.map((name) => svg("path", { class: `dots ${name}-dots` }));
  #overlay = svg(
    "svg",
    { "aria-hidden": "true" },
    ...this.#paths,
    ...this.#layers.flatMap((layer, at) => [layer, this.#dots[at]]),
  );

  /** The element that has the maze's size, and takes the pointer and the keys. */
  surface = el("div", { role: "img", tabIndex: -1 }, this.#canvas.element, this.#overlay);
  element = box("table", this.surface);

  /** @param {"board" | "thumbnail"} size */
  constructor(size = "board") {
    this.surface.className = size;
  }

  /** @param {Maze} maze */
  setMaze(maze) {
    this.maze = maze;
    this.surface.style.setProperty("--rows", String(maze.rows));
    this.surface.style.setProperty("--cols", String(maze.cols));
    this.surface.ariaLabel = `A maze of ${maze.rows} rows and ${maze.cols} columns`;
    this.#overlay.setAttribute("viewBox", `-0.5 -0.5 ${maze.cols} ${maze.rows}`);
    this.#canvas.repaint();
  }

  /**
   * Puts one such figure on each of the cells, which may be fractions.
   * @param {(typeof FIGURES)[number]} name
   * @param {Cell[]} all
   */
  place(name, ...all) {
    const [cells, dots] = all.length > MOST_PICTURES ? [[], all] : [all, []];
    this.#dots[FIGURES.indexOf(name)].setAttribute(
      "d",
      dots.map(([row, col]) => `M${col} ${row}h0`).join(""),
    );
    const layer = this.#layers[FIGURES.indexOf(name)];
    while (layer.children.length > cells.length) layer.lastChild?.remove();
    while (layer.children.length < cells.length) {
      const image = svg("image", {
        href: `/files/art/${name}.svg`,
        x: -0.5,
        y: -0.5,
        width: 1,
        height: 1,
      });
      layer.append(svg("g", { class: `figure ${name}` }, image));
    }
    layer.querySelectorAll("g").forEach((figure, at) => {
      figure.style.transform = `translate(${cells[at][1]}px, ${cells[at][0]}px)`;
    });
  }

  /**
   * @param {(typeof PATHS)[number]} name
   * @param {Cell[]} cells
   */
  trace(name, cells) {
    const line = cells.map(([row, col], at) => `${at ? "L" : "M"}${col} ${row}`).join("");
    this.#paths[PATHS.indexOf(name)].setAttribute("d", cells.length > 1 ? line : "");
  }

  /**
   * @param {MouseEvent} event
   * @returns {Cell} with fractions, a cell's middle being whole
   */
  pointedAt(event) {
    const area = this.#overlay.getBoundingClientRect();
    return [
      ((event.clientY - area.top) / area.height) * this.maze.rows - 0.5,
      ((event.clientX - area.left) / area.width) * this.maze.cols - 0.5,
    ];
  }
}
