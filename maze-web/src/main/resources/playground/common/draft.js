/** The problem in a page's state, as it was typed, valid or not. Each change can be undone. */

import { recall } from "./storage.js";

/** @import { PageState } from "./page-state.js" */

const MAX_UNDO = 100;

/**
 * @template {object} T
 * @typedef {{problem: T | null, pasted: string}} Drafting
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
  /** @type {object[]} */
  #earlier = [];
  /** @type {object[]} */
  #later = [];
  #lastGesture = "";

  /**
   * @param {PageState<any>} state which is a {@link Drafting}
   * @param {T} blank
   * @param {object} dependents the state's fields that hold for one problem alone, with their values for a new one
   */
  constructor(state, blank, dependents = {}) {
    this.state = state;
    this.name = state.name;
    this.blank = blank;
    this.dependents = dependents;
    // Version 0.1 kept the problem alone, under the page's name.
    const released = this.isNew && recall("sessionStorage", state.name);
    if (released) state.set({ problem: { ...blank, ...released } });
  }

  /** @returns {T} */
  get value() {
    return this.state.value.problem ?? this.blank;
  }

  get isNew() {
    return !this.state.value.problem;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get canRedo() {
    return this.#later.length > 0;
  }

  /** @param {(before: T) => void} listener */
  onChange(listener) {
    this.state.onChange(({ problem }) => {
      if (problem !== this.state.value.problem) listener(problem ?? this.blank);
    });
  }

  /**
   * @param {Partial<T>} changes fields that this problem does not have are dropped
   * @param {string} gesture successive changes of one gesture are undone together
   */
  change(changes, gesture = "") {
    const old = /** @type {Record<string, unknown>} */ (this.value);
    const news = Object.entries(changes).filter(
      ([name, value]) => name in old && JSON.stringify(value) !== JSON.stringify(old[name]),
    );
    if (news.length === 0 && !this.isNew) return;
    if (!this.isNew && (!gesture || gesture !== this.#lastGesture))
      this.#earlier = [...this.#earlier.slice(1 - MAX_UNDO), this.#snapshot()];
    this.#later = [];
    this.#lastGesture = gesture;
    this.state.set({ ...this.dependents, problem: { ...old, ...Object.fromEntries(news) } });
  }

  undo() {
    this.#step(this.#earlier, this.#later);
  }

  redo() {
    this.#step(this.#later, this.#earlier);
  }

  /**
   * @param {object[]} from
   * @param {object[]} to
   */
  #step(from, to) {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.#snapshot());
    this.#lastGesture = "";
    this.state.set(snapshot);
  }

  #snapshot() {
    const names = ["problem", ...Object.keys(this.dependents)];
    return Object.fromEntries(names.map((name) => [name, this.state.value[name]]));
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
