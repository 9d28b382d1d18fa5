/** The solvers side by side, with their answers and times. */
import { engine, Refusal } from "./api.js";
import { button, hint, tableHead } from "./controls.js";
import { box, el } from "./dom.js";

/** @typedef {{answer: string, right: boolean, seconds: number} | {failure: string} | {status: string}} Outcome */

export class Race {
  #rows = el("tbody", { ariaLive: "polite" });
  #round = 0;

  /**
   * @param {string[]} names
   * @param {string} route
   * @param {() => object} problem
   */
  constructor(names, route, problem) {
    this.names = names;
    const table = el(
      "table",
      { className: "race" },
      tableHead("Solver", "Answer", "Time"),
      this.#rows,
    );
    const run = button("Run the solvers", () => this.#run(route, problem()), "primary");
    this.element = box(
      "stack",
      table,
      box("row", run),
      hint(
        "Each time is the quickest call in a tenth of a second. For exact ones, use tiltyard bench.",
      ),
    );
    this.reset();
  }

  /** Forgets the answers, and any still on their way. */
  reset() {
    this.#round++;
    this.#rows.replaceChildren(...this.names.map(() => el("tr")));
    this.names.forEach((_, place) => this.show(place, { status: "" }));
  }

  /**
   * One after the other, so that none slows another.
   * @param {string} route
   * @param {object} problem
   */
  async #run(route, problem) {
    this.reset();
    const round = this.#round;
    for (const [place, solver] of this.names.entries()) {
      this.show(place, { status: "running…" });
      const outcome = await engine(route, { ...problem, solver }).catch((error) => {
        if (error instanceof Refusal) return { failure: error.message };
        throw error;
      });
      if (round !== this.#round) return;
      this.show(place, outcome);
    }
  }

  /**
   * @param {number} place
   * @param {Outcome} outcome
   */
  show(place, outcome) {
    const cells =
      "answer" in outcome
        ? [
            el(
              "td",
              { className: outcome.right ? "good" : "bad" },
              `${outcome.answer} (${outcome.right ? "correct" : "wrong"})`,
            ),
            el("td", {}, duration(outcome.seconds)),
          ]
        : [
            el(
              "td",
              { colSpan: 2, className: "failure" in outcome ? "bad" : "hint" },
              "failure" in outcome ? outcome.failure : outcome.status,
            ),
          ];
    this.#rows.children[place].replaceChildren(
      el("th", { scope: "row", title: this.names[place] }, this.names[place]),
      ...cells,
    );
  }
}

/** @param {number} seconds */
function duration(seconds) {
  const unit = [1, 1e-3, 1e-6, 0].findIndex((least) => seconds >= least * 0.9995);
  return `${(seconds * 1000 ** unit).toPrecision(3)} ${["s", "ms", "µs", "ns"][unit]}`;
}
