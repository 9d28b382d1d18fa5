/** Each solver's operations against the end time, on two logarithmic axes. */

import { hint } from "../common/controls.js";
import { box, el, svg } from "../common/dom.js";

/**
 * @typedef {object} Curve
 * @property {string} name
 * @property {number[]} counts one for each end time so far
 * @property {string} [stop] why the next end time has no count
 */

/** The engine stops counting at this power of ten. */
const TOP_POWER = 9;
const [LEFT, RIGHT, TOP, BOTTOM] = [40, 385, 24, 204];
const COLOURS = 6;

export class CostChart {
  #picture = svg("svg", { class: "chart", viewBox: "0 0 400 240", "aria-hidden": "true" });
  #key = box("chart-key");
  element = box("stack", this.#picture, this.#key);

  /**
   * @param {number[]} powers the end times, as powers of ten
   * @param {Curve[]} curves
   */
  show(powers, curves) {
    const x = (/** @type {number} */ at) =>
      LEFT + ((RIGHT - LEFT) * at) / Math.max(1, powers.length - 1);
    const fewest = Math.min(10 ** (TOP_POWER - 3), ...curves.flatMap(({ counts }) => counts));
    const least = Math.floor(Math.log10(Math.max(1, fewest)));
    const rules = Array.from({ length: TOP_POWER + 1 - least }, (_, at) => least + at);
    const y = (/** @type {number} */ power) =>
      BOTTOM - ((BOTTOM - TOP) * (power - least)) / (TOP_POWER - least);
    this.#picture.replaceChildren(
      label("Operations", 0, 12, "start"),
      label("End time, in seconds", RIGHT, 237, "end"),
      ...rules.flatMap((power) => [
        svg("path", { class: "rule", d: `M${LEFT} ${y(power)}H${RIGHT}` }),
        label(tenTo(power), LEFT - 8, y(power) + 4, "end"),
      ]),
      ...powers.map((power, at) => label(tenTo(power), x(at), BOTTOM + 16, "middle")),
    );
    this.#key.replaceChildren();
    curves.forEach((curve, place) => {
      const points = curve.counts.map((count, at) => [x(at), y(Math.log10(Math.max(1, count)))]);
      const line = svg(
        "g",
        { class: "curve" },
        svg("path", { d: points.length ? `M${points.join("L")}` : "" }),
        ...points.map(([cx, cy]) => svg("circle", { cx, cy, r: 3 })),
      );
      if (curve.stop?.startsWith("over") && points.length)
        line.append(
          svg("path", { class: "beyond", d: `M${points.at(-1)}L${x(points.length)} ${TOP - 8}` }),
        );
      const name = el("strong", { className: "curve" }, curve.name);
      for (const part of [line, name])
        part.style.setProperty("--series", `var(--series-${place % COLOURS})`);
      this.#picture.append(line);
      const words = hint(` ${inWords(curve, powers)}`);
      words.prepend(name);
      this.#key.append(words);
    });
  }
}

/**
 * @param {Curve} curve
 * @param {number[]} powers
 */
function inWords({ counts, stop }, powers) {
  const ends = counts.length ? [...new Set([0, counts.length - 1])] : [];
  const parts = ends.map((at) => `${counts[at].toLocaleString("en")} at ${tenTo(powers[at])} s`);
  if (stop) parts.push(`${stop.replace("10^9", tenTo(9))} at ${tenTo(powers[counts.length])} s`);
  return parts.join(", ") || "…";
}

/** @param {number} power */
function tenTo(power) {
  return power === 0
    ? "1"
    : `10${String(power).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])}`;
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {"start" | "middle" | "end"} anchor
 */
function label(text, x, y, anchor) {
  return svg("text", { x, y, "text-anchor": anchor }, new Text(text));
}
