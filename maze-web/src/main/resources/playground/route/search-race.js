/** The chosen planners' searches side by side, all expanding at the same rate. */

import { engine, oneAtATime } from "../common/api.js";
import { button, hint, isTouch } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { ErrorSlot } from "../common/errors.js";
import { Latest } from "../common/latest.js";
import { Maze } from "../common/maze.js";
import { Transport } from "../common/transport.js";
import { SearchPanel } from "./search-panel.js";

/** @import { Cell } from "../common/maze.js" */
/** @import { PageState } from "../common/page-state.js" */
/** @import { RouteDraft, RouteState } from "./main.js" */

/** A longer search takes several expansions in a step. */
const MAX_STEPS = 200;

/** A race that starts by itself takes no longer than this many seconds. */
const LONGEST_RACE = 4;

export class SearchRace {
  /** @type {Map<string, SearchPanel>} */
  #panels = new Map();
  /** @type {{problem: RouteDraft, start: Cell, goals: Cell[]} | null} */
  #puzzle = null;
  /** @type {Maze | null} */
  #faulty = null;
  #latest = new Latest();
  #most = 0;
  #choices = box("row centred");
  #grid = box("searches");
  #transport = new Transport((tick) => this.#show(tick), " in the race");
  #stage = box(
    "stack",
    this.#transport.element,
    this.#grid,
    hint(
      `Pale green was expanded first, and blue last. ${isTouch() ? "Tap" : "Click"} a maze to add or remove a block.`,
    ),
  );
  #switch = button("Race the planners", () => this.state.set({ racing: !this.state.value.racing }));
  element = box("stack", box("row", this.#switch), this.#choices, this.#stage);
  #errors = new ErrorSlot(this.element);
  /** @type {() => Promise<void>} */
  #ask = oneAtATime(() => this.#errors.attend(() => this.#run(), this.#ask));

  /**
   * @param {PageState<RouteState>} state
   * @param {(cell: Cell) => void} onPaint
   */
  constructor(state, onPaint) {
    this.state = state;
    this.onPaint = onPaint;
    this.element.dataset.keepsFocus = "";
    state.onChange(({ racing, planners }) => {
      if (racing !== state.value.racing || planners !== state.value.planners) this.#render();
    });
    this.#render();
  }

  /** @param {string[]} names */
  setPlanners(names) {
    for (const name of names) {
      const tick = el("input", { type: "checkbox", value: name });
      tick.onchange = () =>
        this.state.set({
          planners: names.filter((each) => (each === name ? tick.checked : this.#isChosen(each))),
        });
      this.#choices.append(el("label", { className: "check" }, tick, name));
      const panel = new SearchPanel(name);
      panel.board.surface.onclick = (event) => {
        const [row, col] = panel.board.pointedAt(event);
        this.onPaint([Math.round(row), Math.round(col)]);
      };
      this.#panels.set(name, panel);
      this.#grid.append(panel.element);
    }
    this.#render();
  }

  /** @param {{problem: RouteDraft, start: Cell, goals: Cell[]} | null} puzzle null while the problem has an error */
  setPuzzle(puzzle) {
    this.#puzzle = puzzle;
    this.#render();
  }

  /**
   * The pictures follow a maze that is no valid puzzle too, so that a click on one can mend it.
   * @param {Maze} maze
   */
  showFaulty(maze) {
    this.#faulty = maze;
    this.setPuzzle(null);
  }

  /** @param {string} name */
  #isChosen(name) {
    return this.state.value.planners.includes(name);
  }

  #chosen() {
    return [...this.#panels].filter(([name]) => this.#isChosen(name));
  }

  #render() {
    const { racing } = this.state.value;
    this.#latest.outdate();
    this.#switch.ariaPressed = String(racing);
    this.#stage.hidden = !racing;
    for (const tick of this.#choices.querySelectorAll("input"))
      tick.checked = this.#isChosen(tick.value);
    this.#panels.forEach((panel, name) => (panel.element.hidden = !this.#isChosen(name)));
    this.#panels.forEach((panel) => panel.setSearch(null, "the problem has an error"));
    this.#transport.reset(0, 0);
    const faulty = racing && !this.#puzzle && this.#faulty;
    if (faulty) this.#chosen().forEach(([, panel]) => panel.setFaulty(faulty));
    if (!racing || !this.#puzzle) return;
    const { problem, start, goals } = this.#puzzle;
    const maze = Maze.fromJson(problem.board);
    this.#chosen().forEach(([, panel]) => panel.setProblem(maze, start, goals));
    this.#ask();
  }

  async #run() {
    for (const [solver, panel] of this.#chosen()) {
      if (!this.#puzzle || !this.state.value.racing) return;
      const question = { ...this.#puzzle.problem, solver };
      const reply = await this.#latest.wait(() => engine("route/explore", question));
      panel.setSearch(reply.failure ? null : reply, reply.failure ?? "ready");
    }
    this.#most = Math.max(0, ...this.#chosen().map(([, panel]) => panel.expanded));
    const steps = Math.min(this.#most, MAX_STEPS);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#transport.reset(steps, isStill ? steps : 0);
    if (!isStill) this.#transport.play(Math.max(7, steps / LONGEST_RACE));
    return this.#chosen().length > 0;
  }

  /** @param {number} tick */
  #show(tick) {
    const count = Math.ceil(
      (Math.floor(tick) * this.#most) / (Math.min(this.#most, MAX_STEPS) || 1),
    );
    this.#transport.slider.ariaValueText = `${count} expanded`;
    this.#chosen().forEach(([, panel]) => panel.show(count));
  }
}
