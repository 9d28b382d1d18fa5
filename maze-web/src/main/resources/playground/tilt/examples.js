/** The tilt page's examples. */

import { engine } from "../common/api.js";
import { exampleFile } from "../common/source-panel.js";

/** @import { Example } from "../common/source-panel.js" */

const ROCKS = { algorithm: "rocks", walls: "blocks", seed: 1, balls: 1 };

/**
 * Returns events over a span of time, which do not repeat.
 * @param {object} values
 * @param {AbortSignal} signal
 */
export async function randomEvents(values, signal) {
  return { ...(await engine("tilt/events", values, signal)), period: "" };
}

/** @type {Example[]} */
export const EXAMPLES = [
  {
    // The rolls are many and long, so each solver's idea pays. A few short ones are best walked.
    id: "long-rolls",
    label: "2,000 tilts in a billion seconds",
    source: async (signal) => ({
      ...(await engine("generate", { ...ROCKS, rows: 24, cols: 40, percent: 4 }, signal)),
      ...(await randomEvents({ count: 2000, span: "1e9", seed: 1 }, signal)),
    }),
  },
  {
    id: "dish",
    label: "The dish: 2,000 balls, a billion rounds",
    source: async (signal) => ({
      ...(await engine(
        "generate",
        { ...ROCKS, rows: 100, cols: 100, percent: 16, balls: 2000 },
        signal,
      )),
      events: ["up", "left", "down", "right"].map((way, at) => [String(100 * at), way]),
      period: "400",
      end_time: "400e9",
    }),
  },
  exampleFile("tilt", "billion-seconds.json", "Nine events in a billion seconds"),
  exampleFile("tilt", "ring-1.json", "Classic 1: the ring"),
  exampleFile("tilt", "ring-2.json", "Classic 2: the ring again"),
  exampleFile("tilt", "square.json", "Classic 3: the square"),
];
