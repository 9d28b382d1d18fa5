/** Paints a maze's walls on a canvas. */
import { el } from "./dom.js";
import { LEFT, TOP } from "./maze.js";

/** @import { Maze } from "./maze.js" */

/** Below this many pixels a cell, shapes would be a million specks, and a bitmap serves better. */
const SMALLEST_SHAPE = 3;
const SMALLEST_GRID = 12;

/**
 * @param {Maze} maze
 * @param {CanvasRenderingContext2D} pen
 * @param {(name: string) => string} colour
 */
export function paintWalls(maze, pen, colour) {
  const size = pen.canvas.width / maze.cols;
  if (size < SMALLEST_SHAPE) return paintBitmap(maze, pen, colour("wall"));
  const x = (/** @type {number} */ col) => Math.round(col * size);
  const y = (/** @type {number} */ row) => Math.round((row * pen.canvas.height) / maze.rows);
  if (size >= SMALLEST_GRID) {
    pen.fillStyle = colour("grid");
    for (let row = 1; row < maze.rows; row++) pen.fillRect(0, y(row), pen.canvas.width, 1);
    for (let col = 1; col < maze.cols; col++) pen.fillRect(x(col), 0, 1, pen.canvas.height);
  }
  pen.fillStyle = colour("wall");
  const thick = Math.max(1, Math.round(size / 8));
  const half = thick >> 1;
  for (let row = 0, index = 0; row < maze.rows; row++) {
    for (let col = 0; col < maze.cols; col++, index++) {
      const [left, top, width, height] = [x(col), y(row), x(col + 1) - x(col), y(row + 1) - y(row)];
      if (maze.blocks[index]) pen.fillRect(left, top, width, height);
      if (maze.walls[index] & TOP) pen.fillRect(left - half, top - half, width + thick, thick);
      if (maze.walls[index] & LEFT) pen.fillRect(left - half, top - half, thick, height + thick);
    }
  }
}

/**
 * @param {Maze} maze
 * @param {CanvasRenderingContext2D} pen
 * @param {string} wallColour
 */
function paintBitmap(maze, pen, wallColour) {
  const mask = new ImageData(maze.cols, maze.rows);
  maze.blocks.forEach((block, index) => {
    const walls = maze.walls[index];
    mask.data[4 * index + 3] = block ? 255 : (walls & TOP ? 100 : 0) + (walls & LEFT ? 100 : 0);
  });
  const bitmap = el("canvas", { width: maze.cols, height: maze.rows });
  bitmap.getContext("2d")?.putImageData(mask, 0, 0);
  pen.drawImage(bitmap, 0, 0, pen.canvas.width, pen.canvas.height);
  pen.globalCompositeOperation = "source-in";
  pen.fillStyle = wallColour;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
}
