/** A problem as it was typed, valid or not. It outlives a reload, and each change can be undone. */
import { recall, remember } from "./storage.js";

const MAX_UNDO = 100;

/** @template {object} T */
export class Draft {
  /** @type {T[]} */
  #earlier = [];
  /** @type {((before: T) => void)[]} */
  #listeners = [];
  #lastGesture = "";

  /**
   * @param {string} name
   * @param {T} blank
   */
  constructor(name, blank) {
    this.name = name;
    const kept = recall("sessionStorage", name);
    this.isNew = !kept;
    /** @type {T} */
    this.value = { ...blank, ...kept };
    window.addEventListener("pagehide", () => remember("sessionStorage", name, this.value));
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {(before: T) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * @param {Partial<T>} changes fields that this problem does not have are dropped
   * @param {string} gesture successive changes of one gesture, such as typing a number, are undone together
   */
  change(changes, gesture = "") {
    if (!this.isNew && (!gesture || gesture !== this.#lastGesture))
      this.#earlier = [...this.#earlier.slice(-MAX_UNDO), this.value];
    this.isNew = false;
    this.#lastGesture = gesture;
    this.#become({
      ...this.value,
      ...Object.fromEntries(Object.entries(changes).filter(([name]) => name in this.value)),
    });
  }

  undo() {
    this.#lastGesture = "";
    this.#become(this.#earlier.pop() ?? this.value);
  }

  /** @param {T} value */
  #become(value) {
    const before = this.value;
    this.value = value;
    this.#listeners.forEach((listener) => listener(before));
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
    control.addEventListener("input", () =>
      this.change(/** @type {Partial<T>} */ ({ [name]: control.value }), control.name),
    );
    this.onChange(show);
    show();
  }
}
