/** What the gallery shows. */
import { Maze } from "../common/maze.js";

/** @import { Advice } from "../chase/chase-view.js" */
/** @import { Listed } from "../chase/game-list.js" */
/** @import { Position } from "../chase/pony-api.js" */
/** @import { Roll } from "../common/crowd.js" */
/** @import { Cell } from "../common/maze.js" */
/** @import { Stretch } from "../common/track.js" */

export const BLOCKS = { maze: [".....#.", "..#....", "#......", "....#.."] };
export const THIN = {
  maze: ["......", "......", "......", "......"],
  walls: ["000200", "031210", "023132", "010112"],
};

/** @type {Stretch[]} */
export const STRETCHES = [
  { begin: "0", end: "4", tilt: "right", from: [0, 0], to: [0, 4], stop: "block" },
  { begin: "4", end: "1000", tilt: "down", from: [0, 4], to: [2, 4], stop: "block" },
  { begin: "1000", end: "1000000000", tilt: "left", from: [2, 4], to: [2, 1], stop: "block" },
];

/** @type {import("../route/search-panel.js").Search} */
export const SEARCH = {
  expanded: 5,
  scale: 1,
  order: Object.assign(Array(28).fill(0), { 0: 1, 7: 2, 4: 3, 8: 4, 18: 5 }),
  corners: [
    [0, 0],
    [0, 4],
    [2, 4],
    [2, 1],
  ],
  answer: "3 tilts, 9 cells",
  right: true,
  cost_ratio: 1,
};

/** @type {Advice} */
export const PLAN = {
  move: "north",
  exit_path: [
    [1, 4],
    [1, 5],
    [2, 5],
    [3, 5],
  ],
  escape_route: [
    [0, 3],
    [0, 4],
    [0, 5],
  ],
};

/** @type {Record<string, {position: Position, chances: number[]}>} */
export const POSITIONS = {
  fleeing: {
    position: { pony: [1, 3], domokun: [2, 5], result: "", picture: "" },
    chances: [0.7, 0.72, 0.66, 0.6, 0.64, 0.5, 0.42],
  },
  won: {
    position: {
      pony: [3, 5],
      domokun: [0, 0],
      result: "won",
      picture: "/eW91X3NhdmVkX3RoZV9wb255.jpg",
    },
    chances: [0.7, 0.6, 0.8, 1, 1],
  },
  lost: {
    position: {
      pony: [0, 5],
      domokun: [0, 5],
      result: "lost",
      picture: "/eW91X2tpbGxlZF90aGVfcG9ueQ==.jpg",
    },
    chances: [0.7, 0.5, 0.2, 0],
  },
};

/** @type {Listed[]} */
export const GAMES = [
  {
    id: "1",
    player: "Rarity",
    size: [15, 15],
    difficulty: 3,
    result: "unfinished",
    turns: 12,
    win_chance: 1,
  },
  {
    id: "2",
    player: "Spike",
    size: [25, 20],
    difficulty: 9,
    result: "lost",
    turns: 48,
    win_chance: 0.12,
  },
];

/**
 * @param {number} rows
 * @param {number} cols
 */
export function speckled(rows, cols) {
  const maze = new Maze(rows, cols);
  maze.blocks.forEach((_, index) => {
    const [row, col] = maze.cellAt(index);
    maze.blocks[index] = Math.sin(row / 9) * Math.cos(col / 13 + row / 70) > 0.6 ? 1 : 0;
  });
  return maze;
}

const DISH = speckled(60, 90);
const SCATTERED = Array.from(DISH.blocks.keys())
  .filter((index) => !DISH.blocks[index] && Math.sin(index * index) > 0.7)
  .map((index) => DISH.cellAt(index));

/**
 * Returns a card of a sink puzzle whose first piece is a ball, and whose second is a blocker.
 * @param {Cell[]} from
 * @param {Cell[]} to
 * @param {string} heading
 */
function sink(from, to, heading, tick = 0) {
  const holes = /** @type {Cell[]} */ ([[2, 6]]);
  const roll = { from, to, holes, balls: 1, tilt: tick ? "right" : "flat", heading, detail: "" };
  return { maze: Maze.fromJson(BLOCKS), roll, tick };
}

/** @type {Record<string, {maze: Maze, roll: Roll, tick: number}>} */
export const CROWDS = {
  "Many balls: a crowd and a hole": {
    maze: DISH,
    roll: {
      from: SCATTERED,
      to: SCATTERED,
      holes: [[30, 45]],
      tilt: "up",
      heading: "Time 0",
      detail: ", after 0 rounds: up",
    },
    tick: 0,
  },
  "Sink: rolling": sink(
    [
      [2, 1],
      [0, 0],
    ],
    [
      [2, 6],
      [0, 4],
    ],
    "Tilt 1 of 1",
    0.5,
  ),
  "Sink: solved": sink(
    [
      [2, 6],
      [0, 4],
    ],
    [
      [2, 6],
      [0, 4],
    ],
    "Every ball has fallen",
  ),
  "Sink: a blocker has fallen": sink(
    [
      [0, 4],
      [2, 6],
    ],
    [
      [0, 4],
      [2, 6],
    ],
    "A blocker fell",
  ),
};
