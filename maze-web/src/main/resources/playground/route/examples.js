/** The route page's examples. */

import { exampleFile } from "../common/source-panel.js";

const HARD_SINK = {
  board: { maze: [".......", ".......", "#......", "..#....", "......#", ".#.....", "...##.."] },
  start: "3,5; 4,0; 5,4",
  goals: "0,6",
  blockers: "1,0; 4,3",
};

/** @type {import("../common/source-panel.js").Example[]} */
export const EXAMPLES = [
  exampleFile("route", "ice.txt", "On the ice"),
  exampleFile("route", "ice-hard.txt", "Thin ice: over twenty tilts"),
  exampleFile("route", "sink.txt", "Sink the balls, and no blocker", {
    legend: "--ball-mark O --blocker-mark B --hole-mark @",
  }),
  { id: "sink-hard", label: "Sink three balls: over a dozen tilts", source: async () => HARD_SINK },
  exampleFile("route", "micromouse.txt", "A micromouse maze", {
    rules: { moves: "steer", minimize: "cells" },
  }),
];
