/** The best chance to win: now, and as it went over the game. */
import { hint } from "../common/controls.js";
import { box, el, svg } from "../common/dom.js";

export class OddsMeter {
  #figure = el("strong", {}, "…");
  #line = svg("path");
  element = box(
    "odds",
    el("div", {}, this.#figure, hint("best chance to win")),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
      this.#line,
    ),
  );

  clear() {
    this.#figure.textContent = "…";
  }

  /** @param {number[]} chances by turn, up to now; turns that were skipped are holes */
  show(chances) {
    this.#figure.textContent = percent(chances[chances.length - 1]);
    const span = Math.max(30, chances.length - 1);
    const points = chances.flatMap((chance, turn) => `${(100 * turn) / span} ${96 - 92 * chance}`);
    this.#line.setAttribute("d", `M-2 104V${points[0].split(" ")[1]}L${points.join("L")}h1V104`);
  }
}

/**
 * Only a sure end is 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  return `${Math.max(0.1, Math.min(99.9, 100 * chance)).toFixed(1)}%`;
}
