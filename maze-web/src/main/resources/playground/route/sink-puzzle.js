/** A sink puzzle on the board: its best plan, a try by hand, and hints. */

import { engine } from "../common/api.js";
import { setup } from "../common/setup.js";
import { score } from "./attempt.js";

/** @import { BallView } from "../common/ball-view.js" */
/** @import { Roll } from "../common/crowd.js" */
/** @import { Cell } from "../common/maze.js" */
/** @import { RouteDraft } from "./main.js" */

/** @typedef {{ways: string[], found: boolean, spoilt: boolean, balls: number, holes: Cell[], from: Cell[], to: Cell[]}} SinkTry */
/** @typedef {{found?: boolean, ways?: string[], failure?: string}} SinkPlan */

/** A tilt by hand is over this many times a second. */
const TILTS_A_SECOND = 4;

const SPOILT = "A blocker fell, so take that tilt back.";

/**
 * Asks the default planner.
 * @param {RouteDraft} problem
 * @returns {Promise<SinkPlan>}
 */
export async function askPlan(problem) {
  return engine("sink/best", { ...problem, solver: (await setup()).solvers.sink.default });
}

export class SinkPuzzle {
  /** The search may be slow, and the puzzle can be played before it ends. @type {SinkPlan | null} */
  best = null;
  /** The tilts by hand that are on show, or null before the first try. @type {string[] | null} */
  #shown = null;

  /**
   * @param {BallView} view
   * @param {RouteDraft} problem
   * @param {SinkTry} start the try of no tilts
   */
  constructor(view, problem, start) {
    this.view = view;
    this.problem = problem;
    this.start = start;
  }

  get answer() {
    const { best } = this;
    if (!best) return "Searching for the best plan…";
    if (best.failure)
      return `The best plan is not known, because the planner stopped: ${best.failure}.`;
    return best.found
      ? `The best plan: tilts ${best.ways?.length}.`
      : "No plan sinks every ball and no blocker.";
  }

  /** @param {boolean} isByHand */
  show(isByHand) {
    const { view } = this;
    view.board.place("goal");
    view.board.trace("plan", []);
    this.#shown = null;
    if (isByHand) return;
    const plan = this.best?.ways ?? [];
    const source = async (/** @type {number} */ number) => {
      const tried = plan.length ? await this.#try(plan.slice(0, number + 1)) : this.start;
      const none = this.best ? "There is no plan to show" : "The start";
      return number < plan.length
        ? rollOf(tried, false, `Tilt ${number + 1} of ${plan.length}`)
        : rollOf(tried, true, plan.length ? "Every ball has fallen" : none);
    };
    view.setRolls(plan.length, source, 0);
    if (plan.length) view.transport.play();
  }

  /** @param {SinkTry} mine */
  showTry(mine) {
    const count = mine.ways.length;
    if (mine.ways.join() !== this.#shown?.join()) {
      const isNew = count > (this.#shown?.length ?? count);
      this.view.setRolls(1, async (number) => rollOf(mine, number > 0, ""), isNew ? 0 : 1);
      if (isNew) this.view.transport.play(TILTS_A_SECOND);
    }
    this.#shown = mine.ways;
    const { best } = this;
    const least = !best
      ? "not known yet"
      : best.failure
        ? "not known"
        : best.found
          ? (best.ways ?? []).length
          : "no plan";
    return (mine.spoilt ? `${SPOILT} ` : "") + score(mine.found, "tilts", count, least);
  }

  /**
   * Returns the first tilt of a best plan from where these tilts lead.
   * @param {string[]} ways
   */
  hint = async (ways) => {
    const { spoilt, found, balls, holes, to } = await this.#try(ways);
    if (spoilt || found) return spoilt ? SPOILT : "Every ball has fallen.";
    const gaps = new Set(holes.map(String));
    const typed = (/** @type {Cell[]} */ cells) =>
      cells
        .map(String)
        .filter((cell) => !gaps.has(cell))
        .join(";");
    const plan = await askPlan({
      ...this.problem,
      start: typed(to.slice(0, balls)),
      blockers: typed(to.slice(balls)),
    });
    if (plan.failure) return `There is no hint, because the planner stopped: ${plan.failure}.`;
    if (!plan.found || !plan.ways)
      return `No plan goes on from here${this.best?.found ? ", so take a tilt back" : ""}.`;
    return `Tilt ${plan.ways[0]}. The fewest tilts from here: ${plan.ways.length}.`;
  };

  /**
   * @param {string[]} ways
   * @returns {Promise<SinkTry>}
   */
  #try(ways) {
    return engine("sink/try", { ...this.problem, ways });
  }
}

/**
 * Returns a try's last tilt, or the board at rest after it.
 * @param {SinkTry} tried
 * @param {boolean} isOver
 * @param {string} heading
 * @returns {Roll}
 */
function rollOf(tried, isOver, heading) {
  const tilt = (!isOver && tried.ways.at(-1)) || "flat";
  return {
    ...tried,
    from: isOver ? tried.to : tried.from,
    tilt,
    heading,
    detail: isOver ? "" : `: ${tilt}`,
  };
}
