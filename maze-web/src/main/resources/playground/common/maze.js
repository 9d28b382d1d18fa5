/** A maze to draw and to edit. It knows where the walls are, and nothing of how things move. */

/** @typedef {[row: number, col: number]} Cell */
/** @typedef {{maze: string[], walls?: string[]}} MazeJson */

/** Each thin wall is kept once, as the top or the left of a cell. These are their bits in files. */
export const TOP = 1;
export const LEFT = 2;

export class Maze {
  /**
   * @param {number} rows
   * @param {number} cols
   */
  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
    this.blocks = new Uint8Array(rows * cols);
    this.walls = new Uint8Array(rows * cols);
  }

  /** @param {MazeJson} json as {@link toJson} writes it, in which a block hides its thin walls but keeps them */
  static fromJson(json) {
    const maze = new Maze(json.maze.length, json.maze[0].length);
    for (let row = 0, index = 0; row < maze.rows; row++) {
      for (let col = 0; col < maze.cols; col++, index++) {
        maze.blocks[index] = json.maze[row][col] === "#" ? 1 : 0;
        if (json.walls) maze.walls[index] = parseInt(json.walls[row][col], 16) & (TOP | LEFT);
      }
    }
    return maze;
  }

  /** @param {MazeJson} json as the engine writes it, which also lists the sides that a block or the edge closes */
  static fromEngine(json) {
    const maze = Maze.fromJson(json);
    const { blocks, walls, cols } = maze;
    walls.forEach((sides, index) => {
      const top = index >= cols && !blocks[index - cols] ? TOP : 0;
      const left = index % cols > 0 && !blocks[index - 1] ? LEFT : 0;
      walls[index] = blocks[index] ? 0 : sides & (top | left);
    });
    return maze;
  }

  /** @returns {MazeJson} */
  toJson() {
    /** @type {(cells: Uint8Array, symbols: string) => string[]} */
    const lines = (cells, symbols) =>
      Array.from({ length: this.rows }, (_, row) =>
        Array.from(
          cells.subarray(row * this.cols, (row + 1) * this.cols),
          (value) => symbols[value],
        ).join(""),
      );
    const maze = lines(this.blocks, ".#");
    return this.walls.some(Boolean) ? { maze, walls: lines(this.walls, "0123") } : { maze };
  }

  /** @param {Cell} cell */
  contains([row, col]) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /** @param {Cell} cell */
  indexOf([row, col]) {
    return row * this.cols + col;
  }

  /**
   * @param {number} index
   * @returns {Cell}
   */
  cellAt(index) {
    return [Math.floor(index / this.cols), index % this.cols];
  }

  /**
   * Adds or removes the thin wall between two neighbours.
   * @param {Cell} one
   * @param {Cell} other
   */
  toggleWall(one, other) {
    if (this.contains(one) && this.contains(other)) {
      this.walls[Math.max(this.indexOf(one), this.indexOf(other))] ^=
        one[0] === other[0] ? LEFT : TOP;
    }
  }
}

/** @param {Cell} cell */
export function cellText([row, col]) {
  return `[${row}, ${col}]`;
}

/**
 * Returns what the engine gave of a problem, with its maze as a draft holds one.
 * @param {Record<string, any>} read
 * @returns {Record<string, any>}
 */
export function withBoard(read) {
  return read.board ? { ...read, board: Maze.fromEngine(read.board).toJson() } : read;
}
