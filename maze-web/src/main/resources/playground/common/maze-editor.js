/** Paints walls and places marks on a board, by pointer or by keyboard. */
import { button, hint, isTouch } from "./controls.js";
import { box } from "./dom.js";
import { cellText } from "./maze.js";

/** @import { Board } from "./board.js" */
/** @import { Cell } from "./maze.js" */

/** @type {Record<string, Cell | undefined>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const BLOCKS = "Blocks";
const THIN_WALLS = "Thin walls";

export class MazeEditor {
  #tool = "";
  /** @type {Cell} */
  #cursor = [0, 0];
  /** What the stroke under way paints: 1 for blocks, 0 for floor, -1 if there is none. */
  #ink = -1;
  #help = hint();
  /** Is told when a tool is taken up. */
  onTool = () => {};

  /**
   * @param {Board} board
   * @param {() => void} onEdit is told when the board's maze has changed
   * @param {Record<string, (cell: Cell) => void>} marks further tools, by their labels
   */
  constructor(board, onEdit, marks) {
    this.board = board;
    this.onEdit = onEdit;
    this.marks = marks;
    this.buttons = [BLOCKS, THIN_WALLS, ...Object.keys(marks)].map((tool) =>
      button(tool, () => this.choose(tool === this.#tool ? "" : tool)),
    );
    this.element = box("row centred", hint("Edit"), ...this.buttons, this.#help);
    this.#help.classList.add("help");
    this.#help.role = "status";
    this.element.dataset.keepsFocus = "";
    board.surface.addEventListener("pointerdown", (event) => this.#press(event));
    board.surface.addEventListener("pointermove", (event) => this.#drag(event));
    board.surface.addEventListener("lostpointercapture", () => this.#release());
    board.surface.addEventListener("keydown", (event) => this.#key(event));
    this.choose("");
  }

  get isOn() {
    return this.#tool !== "";
  }

  /** @param {string} tool a label, or nothing to stop editing */
  choose(tool) {
    this.#tool = tool;
    this.buttons.forEach((each) => (each.ariaPressed = String(each.textContent === tool)));
    const surface = this.board.surface;
    surface.classList.toggle("painting", this.isOn);
    surface.role = tool ? "application" : "img";
    surface.tabIndex = tool ? 0 : -1;
    if (tool) surface.focus({ preventScroll: true });
    if (tool) this.onTool();
    this.#moveCursor(this.board.maze.contains(this.#cursor) ? this.#cursor : [0, 0]);
  }

  /** @param {Cell} cell */
  #moveCursor(cell) {
    this.#cursor = cell;
    this.board.place("cursor", ...(this.isOn ? [cell] : []));
    const [byTouch, byMouse] =
      this.#tool === THIN_WALLS
        ? ["Tap between cells.", "Click between cells, or press Shift and an arrow key."]
        : ["Tap a cell.", "Click, or use the arrow keys and Space."];
    const how = isTouch() ? `${byTouch} Tap the tool again to end.` : `${byMouse} Esc ends.`;
    this.#help.textContent = this.isOn ? `${cellText(cell)} ${how}` : "";
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const [row, col] = this.board.pointedAt(event);
    const cell = nearest([row, col]);
    if (!this.isOn || event.button !== 0 || !this.board.maze.contains(cell)) return;
    this.#moveCursor(cell);
    this.board.surface.focus({ preventScroll: true });
    this.board.surface.setPointerCapture(event.pointerId);
    const [down, across] = [row - cell[0], col - cell[1]];
    if (this.#tool === THIN_WALLS)
      this.#toggleWall(
        Math.abs(down) > Math.abs(across) ? [Math.sign(down), 0] : [0, Math.sign(across) || 1],
      );
    else this.#apply();
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (this.#ink < 0) return;
    // A quick hand skips cells, so the line from the last one is filled in.
    const [from, to] = [this.#cursor, nearest(this.board.pointedAt(event))];
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    for (let step = 1; step <= steps; step++) {
      const cell = nearest([
        from[0] + ((to[0] - from[0]) * step) / steps,
        from[1] + ((to[1] - from[1]) * step) / steps,
      ]);
      if (this.board.maze.contains(cell)) {
        this.board.maze.blocks[this.board.maze.indexOf(cell)] = this.#ink;
        this.#moveCursor(cell);
      }
    }
    if (steps > 0) this.board.setMaze(this.board.maze);
  }

  #release() {
    if (this.#ink >= 0) this.onEdit();
    this.#ink = -1;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const step = STEPS[event.key];
    if (!this.isOn || !(step || [" ", "Enter", "Escape"].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") {
      this.buttons.find((each) => each.ariaPressed === "true")?.focus();
      this.choose("");
    } else if (!step) {
      this.#apply();
      this.#release();
    } else if (event.shiftKey && this.#tool === THIN_WALLS) {
      this.#toggleWall(step);
    } else if (this.board.maze.contains(this.#beside(step))) {
      this.#moveCursor(this.#beside(step));
    }
  }

  #apply() {
    const maze = this.board.maze;
    if (this.#tool === BLOCKS) {
      this.#ink = maze.blocks[maze.indexOf(this.#cursor)] ^= 1;
      this.board.setMaze(maze);
    } else {
      this.marks[this.#tool]?.(this.#cursor);
    }
  }

  /** @param {Cell} step */
  #toggleWall(step) {
    this.board.maze.toggleWall(this.#cursor, this.#beside(step));
    this.onEdit();
  }

  /**
   * @param {Cell} step
   * @returns {Cell}
   */
  #beside(step) {
    return [this.#cursor[0] + step[0], this.#cursor[1] + step[1]];
  }
}

/**
 * @param {Cell} point
 * @returns {Cell}
 */
function nearest([row, col]) {
  return [Math.round(row), Math.round(col)];
}
