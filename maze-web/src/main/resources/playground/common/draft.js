/** The problem in a page's state, as it was typed, valid or not. Each change can be undone. */

import { difference, NO_HISTORY, patched } from "./history.js";
import { Latest } from "./latest.js";

/** @import { History, Step } from "./history.js" */
/** @import { PageState } from "./page-state.js" */

const MAX_UNDO = 100;

/**
 * @template {object} T
 * @typedef {{problem: T | null, pasted: string, history?: History}} Drafting
 */

let visits = 0;
document.addEventListener("focusin", () => visits++);

/**
 * Returns the gesture of a control's edits. What is typed during one visit to a field is one step.
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
export function gestureOf(control) {
  return control instanceof HTMLInputElement ? `${control.name} ${visits}` : "";
}

/** @template {object} T */
export class Draft {
  /** The last change of this tab, which the next joins if nothing has come between them. */
  #last = { gesture: "", history: NO_HISTORY };

  #answers = new Latest();
  /** @type {WeakMap<object, T>} */
  #completed = new WeakMap();

  /**
   * @param {PageState<any>} state which is a {@link Drafting}
   * @param {T} blank
   * @param {(problem: T) => string} kindOf
   * @param {object} dependents the state's fields that hold for one problem alone, with their values for a new one
   */
  constructor(state, blank, kindOf, dependents = {}) {
    this.state = state;
    this.name = state.name;
    this.blank = blank;
    this.kindOf = kindOf;
    this.dependents = dependents;
    this.onChange(() => this.#answers.outdate());
  }

  /**
   * A problem of an earlier release gets the blank values of the fields that it lacks.
   * @returns {T}
   */
  get value() {
    const stored = this.state.value.problem ?? this.blank;
    const whole = this.#completed.get(stored) ?? { ...this.blank, ...stored };
    this.#completed.set(stored, whole);
    return whole;
  }

  /** The engine's name for the problem, with which its routes begin. */
  get kind() {
    return this.kindOf(this.value);
  }

  get isNew() {
    return !this.state.value.problem;
  }

  /** @returns {History} */
  get #history() {
    return this.state.value.history ?? NO_HISTORY;
  }

  get canUndo() {
    return this.#history.earlier.length > 0;
  }

  get canRedo() {
    return this.#history.later.length > 0;
  }

  /** @param {(before: T) => void} listener is told of each other problem, and of each other draft */
  onChange(listener) {
    let { openings } = this.state;
    this.state.onChange(({ problem }) => {
      const isOther = problem !== this.state.value.problem || openings !== this.state.openings;
      openings = this.state.openings;
      if (isOther) listener(problem ?? this.blank);
    });
  }

  /**
   * @param {Partial<T>} changes fields that this problem does not have are dropped
   * @param {string} gesture successive changes of one gesture are undone together
   */
  change(changes, gesture = "") {
    this.state.pull();
    const news = newsOf(changes, this.value);
    const problem = { ...this.value, ...news };
    if (this.isNew) return this.state.set({ ...this.dependents, problem });
    if (Object.keys(news).length === 0) return;
    const earlier = [...this.#history.earlier];
    const goesOn =
      gesture && gesture === this.#last.gesture && this.#history === this.#last.history;
    const joined = goesOn ? earlier.pop() : undefined;
    earlier.push(
      joined
        ? { ...joined, patches: difference(problem, patched(this.value, joined)) }
        : this.#stepBackFrom(problem),
    );
    const history = { earlier: earlier.slice(-MAX_UNDO), later: [] };
    this.#last = { gesture, history };
    this.state.set({ ...this.dependents, problem, history });
  }

  /**
   * Shows a link's problem, and leaves every saved draft as it is.
   * @param {Partial<T>} problem
   */
  openLink(problem) {
    this.state.openLink({ problem: { ...this.blank, ...newsOf(problem, this.blank) } });
  }

  /**
   * Waits for an answer about the problem on show, which any change of that problem outdates.
   * @template A
   * @param {(signal: AbortSignal) => Promise<A>} ask
   */
  unlessChanged(ask) {
    return this.#answers.wait((signal) => ask(signal).finally(() => this.state.pull()));
  }

  undo() {
    this.#step("earlier", "later");
  }

  redo() {
    this.#step("later", "earlier");
  }

  /**
   * @param {keyof History} from
   * @param {keyof History} to
   */
  #step(from, to) {
    this.state.pull();
    const step = this.#history[from].at(-1);
    if (!step) return;
    const problem = patched(this.value, step);
    const history = {
      [from]: this.#history[from].slice(0, -1),
      [to]: [...this.#history[to], this.#stepBackFrom(problem)],
    };
    this.state.set({ ...step.dependents, problem, history });
  }

  /**
   * Returns the step that leads from that problem back to the state on show.
   * @param {T} problem
   * @returns {Step}
   */
  #stepBackFrom(problem) {
    const dependents = Object.keys(this.dependents).map((name) => [name, this.state.value[name]]);
    return { patches: difference(problem, this.value), dependents: Object.fromEntries(dependents) };
  }

  /**
   * Keeps the control and the field of its name alike.
   * @param {HTMLInputElement | HTMLSelectElement} control
   */
  bind(control) {
    const name = /** @type {keyof T} */ (control.name);
    const show = () => {
      if (control.value !== this.value[name]) control.value = String(this.value[name]);
    };
    control.dataset.draft = "";
    control.addEventListener("input", () =>
      this.change(/** @type {Partial<T>} */ ({ [name]: control.value }), gestureOf(control)),
    );
    this.onChange(show);
    show();
  }
}

/**
 * Returns the fields that the problem has, and has with another value.
 * @param {object} changes
 * @param {Record<string, any>} problem
 */
function newsOf(changes, problem) {
  return Object.fromEntries(
    Object.entries(changes).filter(
      ([name, value]) => name in problem && JSON.stringify(value) !== JSON.stringify(problem[name]),
    ),
  );
}
