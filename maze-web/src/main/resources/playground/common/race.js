/** The solvers side by side, with their answers, times and operations. */

import { engine, Refusal, Unavailable } from "./api.js";
import { button, hint, tableHead } from "./controls.js";
import { box, el } from "./dom.js";
import { ErrorSlot, reportServer } from "./errors.js";

/** @typedef {{answer: string, right: boolean, exact?: boolean, seconds: number, operations?: number, uncounted?: string}} Answer */
/** @typedef {Answer | {failure: string, declined?: boolean} | {status: string}} Outcome */

export class Race {
  /** @type {string[]} */
  #names = [];
  #rows = el("tbody", { ariaLive: "polite" });
  #round = 0;

  /**
   * @param {string} route
   * @param {() => object} problem
   */
  constructor(route, problem) {
    const head = tableHead("Solver", "Answer", "Time", "Operations");
    const run = button("Run the solvers", () => this.#run(route, problem()), "primary");
    this.element = box(
      "stack race-panel",
      box("row", run),
      el("table", { className: "race" }, head, this.#rows),
      hint(
        "A time is the quickest call after a warm-up; for exact ones, use tiltyard bench. Operations are bytecode instructions, and do not depend on the machine's speed.",
      ),
    );
    this.errors = new ErrorSlot(this.element);
  }

  /** @param {string[]} names */
  setSolvers(names) {
    this.#names = names;
    this.reset();
  }

  /** Forgets the answers, and any still on their way. */
  reset() {
    this.#round++;
    this.errors.clear();
    this.#rows.replaceChildren(...this.#names.map(() => el("tr")));
    this.#names.forEach((_, place) => this.show(place, { status: "" }));
  }

  /**
   * One after the other, so that none slows another.
   * @param {string} route
   * @param {object} problem
   * @returns {Promise<void>}
   */
  async #run(route, problem) {
    this.reset();
    const round = this.#round;
    for (const [place, solver] of this.#names.entries()) {
      this.show(place, { status: "running…" });
      const outcome = await engine(route, { ...problem, solver }).catch((error) => error);
      if (round !== this.#round) return;
      if (outcome instanceof Error) {
        this.show(place, { status: "" });
        const error =
          outcome instanceof Refusal && !(outcome instanceof Unavailable)
            ? new Refusal(`the problem has an error: ${outcome.message}`, "", outcome.status)
            : outcome;
        return this.errors.show(error, { retry: () => this.#run(route, problem) });
      }
      reportServer("up");
      this.show(place, outcome);
    }
  }

  /**
   * @param {number} place
   * @param {Outcome} outcome
   */
  show(place, outcome) {
    const name = this.#names[place];
    const isFailure = "failure" in outcome && !outcome.declined;
    this.#rows.children[place].replaceChildren(
      el("th", { scope: "row", title: name }, name),
      ...("answer" in outcome
        ? cellsOf(outcome)
        : [
            el(
              "td",
              { colSpan: 3, className: isFailure ? "bad" : "hint" },
              "failure" in outcome ? outcome.failure : outcome.status,
            ),
          ]),
    );
  }
}

/** @param {Answer} outcome */
function cellsOf({ answer, right, exact, seconds, operations, uncounted }) {
  const verdict = !right ? "wrong" : exact === false ? "valid" : "correct";
  return [
    el("td", { className: right ? "good" : "bad" }, `${answer} (${verdict})`),
    el("td", { className: "number" }, duration(seconds)),
    el("td", { className: "number" }, operations?.toLocaleString("en") ?? uncounted ?? ""),
  ];
}

/** @param {number} seconds */
function duration(seconds) {
  const unit = [1, 1e-3, 1e-6, 0].findIndex((least) => seconds >= least * 0.9995);
  return `${(seconds * 1000 ** unit).toPrecision(3)} ${["s", "ms", "µs", "ns"][unit]}`;
}
