/** A puzzle tried by hand. The engine moves the pieces and keeps the count. */

import { engine, oneAtATime } from "../common/api.js";
import { button } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { ErrorSlot, notices } from "../common/errors.js";
import { Latest } from "../common/latest.js";
import { onArrowKeys, pad } from "../common/pad.js";

/** @import { Draft } from "../common/draft.js" */
/** @import { Puzzle, RouteDraft } from "./main.js" */

export class Attempt {
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** The tilts that were last played in this tab. @type {string[] | null} */
  #played = null;
  #score = el("p", { className: "answer", role: "status" });
  #advice = el("p", { className: "hint advice", role: "status" });
  #hint = button("Hint", () => this.#hintErrors.watch(() => this.#advise()));
  element = box(
    "stack",
    box(
      "row",
      pad({ up: "Tilt up", down: "Tilt down", left: "Tilt left", right: "Tilt right" }, (way) =>
        this.#play([...this.state.value.ways, way]),
      ),
      button("Take back", () => this.#play(this.state.value.ways.slice(0, -1))),
      button("Start again", () => this.#play([])),
      this.#hint,
    ),
    this.#score,
    this.#advice,
  );
  #latest = new Latest();
  #hints = new Latest();
  #errors = new ErrorSlot(notices);
  /** @type {ErrorSlot} */
  #hintErrors = new ErrorSlot(this.element);
  /** @type {() => Promise<void>} */
  #ask = oneAtATime(() => this.#errors.attend(() => this.#show(), this.#ask));

  /** @param {Draft<RouteDraft>} draft */
  constructor(draft) {
    const { state } = (this.draft = draft);
    this.state = state;
    draft.onChange(() => this.#leave());
    state.onChange(({ ways }) => {
      if (ways === state.value.ways) return;
      this.#dropAdvice();
      this.#ask();
    });
    onArrowKeys(
      () => state.value.byHand,
      (way) => this.#play([...state.value.ways, way]),
      false,
    );
  }

  /** @param {Puzzle} puzzle */
  begin(puzzle) {
    this.#puzzle = puzzle;
    this.#hint.hidden = !puzzle.hint;
    this.#ask();
  }

  end() {
    this.#leave();
    this.#score.textContent = "";
  }

  #leave() {
    this.#puzzle = null;
    this.#latest.outdate();
    this.#dropAdvice();
  }

  #dropAdvice() {
    this.#hints.outdate();
    this.#hintErrors.clear();
    this.#advice.textContent = "";
  }

  /** @param {string[]} ways */
  #play(ways) {
    this.#played = ways;
    this.state.set({ ways });
  }

  async #advise() {
    const hint = this.#puzzle?.hint;
    if (hint)
      this.#advice.textContent = await this.#hints.replace(() => hint(this.state.value.ways));
  }

  async #show() {
    const puzzle = this.#puzzle;
    const { ways } = this.state.value;
    if (!puzzle) return;
    const mine = await this.#latest.wait(() =>
      engine(`${this.draft.kind}/try`, { ...this.draft.value, ways }).finally(() =>
        this.state.pull(),
      ),
    );
    // Only the tab that played drops the idle tilts, or two tabs would write at the same moment.
    if (ways === this.#played && ways === this.state.value.ways && ways.length !== mine.ways.length)
      this.state.set({ ways: mine.ways });
    this.#score.textContent = puzzle.showTry(mine);
    return true;
  }
}

/**
 * Returns a try's count beside the best.
 * @param {boolean} isSolved
 * @param {string} unit
 * @param {number} count
 * @param {number | string} best or why there is none
 */
export function score(isSolved, unit, count, best) {
  const verdict =
    count === best
      ? "Solved, as well as can be. "
      : typeof best === "number"
        ? "Solved. Can you do better? "
        : "Solved. ";
  return `${isSolved ? verdict : ""}Your ${unit}: ${count}. The best: ${best}.`;
}
