/** Has the engine count each solver on the same maze and events, at later and later end times. */

import { engine } from "../common/api.js";
import { button, hint } from "../common/controls.js";
import { box } from "../common/dom.js";
import { ErrorSlot } from "../common/errors.js";
import { Latest } from "../common/latest.js";
import { blameProblem } from "../common/race.js";
import { setup } from "../common/setup.js";
import { CostChart } from "./cost-chart.js";

/** @import { Draft } from "../common/draft.js" */
/** @import { Curve } from "./cost-chart.js" */
/** @import { TiltDraft } from "./main.js" */

const POINTS = 6;
const LAST_POWER = 18;

export class CostSweep {
  #chart = new CostChart();
  #method = hint();
  #latest = new Latest();
  element = box(
    "stack",
    box(
      "row",
      button("Plot the cost", () =>
        this.#errors.watch(() => this.#run().catch(blameProblem), false),
      ),
    ),
    this.#chart.element,
    this.#method,
  );
  /** @type {ErrorSlot} */
  #errors = new ErrorSlot(this.element);

  /** @param {Draft<TiltDraft>} draft */
  constructor(draft) {
    this.draft = draft;
    draft.onChange(() => this.#reset());
    this.#reset();
  }

  #reset() {
    this.#latest.outdate();
    this.#errors.clear();
    this.#chart.element.hidden = true;
    this.#method.textContent = "Whose work grows when the same tilts are held for longer?";
  }

  async #run() {
    this.#reset();
    const { value: problem, kind } = this.draft;
    const { solvers } = await this.#latest.wait(setup);
    const repeats = problem.period.trim() !== "";
    const typed = [
      repeats ? problem.period : problem.end_time,
      ...problem.events.map(([time]) => time),
    ];
    /** @type {bigint[]} */
    const [end, ...times] = (await this.#ask("tilt/times", { times: typed })).times.map(BigInt);
    const played = times.filter((time) => time < end);
    // The first end time has room for a whole round, or a second for each event.
    const first = Math.min(String(repeats ? end : played.length).length, LAST_POWER + 1 - POINTS);
    const powers = Array.from({ length: POINTS }, (_, at) => first + at);
    this.#method.textContent = repeats
      ? "Each point is this problem with that end time."
      : "Each point is this maze with its events stretched or squeezed to fit that end time.";
    /** @type {Curve[]} */
    const curves = solvers[kind].names.map((name) => ({ name, counts: [] }));
    this.#chart.show(powers, curves);
    this.#chart.element.hidden = false;
    for (const power of powers) {
      const span = 10n ** BigInt(power);
      const events = (repeats ? times : fitted(played, end, span)).map((time, at) => [
        String(time),
        problem.events[at][1],
      ]);
      for (const curve of curves.filter(({ stop }) => !stop)) {
        const question = { ...problem, events, end_time: String(span), solver: curve.name };
        const reply = await this.#ask(`${kind}/count`, question);
        if (reply.operations === undefined) curve.stop = reply.uncounted ?? reply.failure;
        else curve.counts.push(reply.operations);
        this.#chart.show(powers, curves);
      }
    }
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  #ask(route, body) {
    return this.#latest.wait((signal) => engine(route, body, signal));
  }
}

/**
 * Returns rising times before the span, spaced like these before the end.
 * @param {bigint[]} times
 * @param {bigint} end
 * @param {bigint} span at least their number
 */
function fitted(times, end, span) {
  const spare = span - BigInt(times.length);
  return times.map((time, at) => (time * spare) / end + BigInt(at));
}
