/** All that a page must not lose, as one value that is saved on every change. */

import { Refusal } from "./api.js";
import { ErrorSlot, notices } from "./errors.js";
import { recall, remember } from "./storage.js";

/**
 * A reload finds this tab's own state in the first, and a new tab the latest of any in the second.
 * @type {import("./storage.js").Place[]}
 */
const PLACES = ["sessionStorage", "localStorage"];

/** @template {object} T */
export class PageState {
  /** @type {((before: T) => void)[]} */
  #listeners = [];
  #warning = new ErrorSlot(notices);
  #key;
  #isSaved = true;

  /**
   * @param {string} name
   * @param {T} blank
   */
  constructor(name, blank) {
    this.name = name;
    this.#key = `tiltyard.${name}`;
    const place = PLACES.find((each) => recall(each, this.#key)) ?? PLACES[0];
    /** @type {T} */
    this.value = { ...blank, ...recall(place, this.#key) };
    if (recall(place, `${this.#key}.outdated`))
      this.#warning.show(
        new Refusal("the last changes could not be saved; this is from before them"),
      );
    window.addEventListener("beforeunload", (event) => this.#isSaved || event.preventDefault());
  }

  /** @param {(before: T) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Partial<T>} changes */
  set(changes) {
    const before = this.value;
    this.value = { ...before, ...changes };
    this.#save();
    this.#listeners.forEach((listener) => listener(before));
  }

  #save() {
    const failures = PLACES.filter((place) => !remember(place, this.#key, this.value));
    for (const place of PLACES) remember(place, `${this.#key}.outdated`, failures.includes(place));
    this.#isSaved = failures.length === 0;
    if (this.#isSaved) return this.#warning.clear();
    this.#warning.show(
      new Refusal(
        "this cannot be saved, because the browser's storage is too small or switched off; a reload would lose it",
      ),
    );
  }
}
