// @ts-check
// The script that "tiltyard solve" is measured against: JSON.parse, and then a walk.
// It checks nothing. Usage: node solve.mjs problems.jsonl
import { readFileSync } from "node:fs";

/** @typedef {{maze: string[], start: number[], events: [number, string][], end_time: number}} Problem */

/** @type {Record<string, number[]>} */
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1], flat: [0, 0] };

/** @param {Problem} problem */
function solve({ maze, start: [row, col], events, end_time: end }) {
  for (let event = 0; event < events.length; event++) {
    const [time, state] = events[event];
    const [down, right] = STEPS[state];
    let seconds = state === "flat" ? 0 : Math.min(events[event + 1]?.[0] ?? end, end) - time;
    for (; seconds > 0 && maze[row + down]?.[col + right] === "."; seconds--) {
      row += down;
      col += right;
    }
  }
  return `[${row}, ${col}]`;
}

for (const line of readFileSync(process.argv[2], "utf8").split("\n")) {
  if (line) console.log(solve(JSON.parse(line)));
}
