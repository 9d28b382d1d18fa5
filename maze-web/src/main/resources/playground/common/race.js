/** The solvers side by side, with their answers, times and operations. */

import { Refusal, Unavailable } from "./api.js";
import { button, hint, tableHead } from "./controls.js";
import { box, el } from "./dom.js";
import { ErrorSlot } from "./errors.js";
import { Latest } from "./latest.js";

/** @import { Offer } from "./setup.js" */

/** @typedef {{answer: string, right: boolean, exact?: boolean, seconds: number, operations?: number, uncounted?: string}} Answer */
/** @typedef {Answer | {failure: string, declined?: boolean} | {status: string}} Outcome */

/**
 * Throws a refusal of the problem in words that fit far from its field, and any other error as it is.
 * @param {unknown} error
 * @returns {never}
 */
export function blameProblem(error) {
  throw error instanceof Refusal && !(error instanceof Unavailable)
    ? new Refusal(`the problem has an error: ${error.message}`, "", error.status)
    : error;
}

export class Race {
  /** @type {Pick<Offer, "names" | "descriptions">} */
  #solvers = { names: [], descriptions: [] };
  #rows = el("tbody", { ariaLive: "polite" });
  #latest = new Latest();

  /** @param {(solver: string, signal: AbortSignal) => Promise<Outcome>} ask */
  constructor(ask) {
    this.ask = ask;
    const head = tableHead("Solver", "Answer", "Time", "Operations");
    const run = button(
      "Run the solvers",
      () => this.errors.watch(() => this.#run(), false),
      "primary",
    );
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

  /** Forgets the answers, and any still on their way. Other solvers may take the place of these. */
  reset(solvers = this.#solvers) {
    this.#solvers = solvers;
    this.#latest.outdate();
    this.errors.clear();
    this.#rows.replaceChildren(...solvers.names.map(() => el("tr")));
    solvers.names.forEach((_, place) => this.show(place, { status: "" }));
  }

  /** One after the other, so that none slows another. */
  async #run() {
    this.reset();
    for (const [place, solver] of this.#solvers.names.entries()) {
      this.show(place, { status: "running…" });
      const outcome = await this.#latest.wait((signal) =>
        this.ask(solver, signal).catch((error) => {
          if (!signal.aborted) this.show(place, { status: "" });
          return blameProblem(error);
        }),
      );
      this.show(place, outcome);
    }
  }

  /**
   * @param {number} place
   * @param {Outcome} outcome
   */
  show(place, outcome) {
    const name = this.#solvers.names[place];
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
      el("td", { className: "hint about" }, this.#solvers.descriptions[place]),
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
