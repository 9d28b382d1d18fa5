/** The state of the draft on show: the user's own, a shared link's, or a copy beside those. */

import { storedForms } from "./history.js";
import { migrate } from "./migration.js";
import { newId, Store } from "./store.js";

/** The id of the draft that the page's plain address shows. */
export const OWN = "own";

/** The id of an opened link. The address holds a link, so only its first edit stores it, as a copy. */
export const LINK = "link";

/** @typedef {{id: string, source: "link" | "tab", created: number, changed?: number}} Copy */

/** @template {object} T */
export class PageState {
  id = OWN;
  /** The count of drafts opened. It stays the same when the draft on show becomes a copy. */
  openings = 0;
  /** @type {((before: T) => void)[]} */
  #listeners = [];
  #store;
  #blank;

  /**
   * @param {string} name
   * @param {T} blank
   */
  constructor(name, blank) {
    this.name = name;
    /** @type {T} */
    this.value = this.#blank = blank;
    this.#store = new Store(name, {
      forms: storedForms,
      onConflict: (id, value) => this.#keepBeside(value, "tab", id === this.id),
    });
    this.#store.onChange(() => this.#follow());
    this.#store.pull();
    migrate(this.#store, (old, isThisTabs) => this.#adopt(old, isThisTabs));
    this.#follow();
  }

  /** @returns {Copy[]} the oldest first */
  get copies() {
    return this.#store.ids
      .filter((id) => id !== OWN)
      .map((id) => ({ ...this.#store.get(id).copy, id }))
      .sort((one, other) => one.created - other.created);
  }

  /** @param {(before: T) => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Takes in the other tabs' changes. A change that is made from the value must come after this. */
  pull() {
    this.#store.pull();
  }

  /**
   * Only a change of the problem is an edit. All else, such as a tilt by hand or the pasted text, is
   * looking: it is saved with a draft that is stored already, but makes no copy and dates none.
   * @param {Partial<T>} changes
   */
  set(changes) {
    this.pull();
    const value = { ...this.value, ...changes };
    const stored = this.#store.get(this.id);
    if (!("problem" in changes))
      return stored ? this.#store.set(this.id, value) : this.#show(value);
    if (this.id === LINK) return this.#keepBeside(value, "link", true);
    const { copy } = /** @type {{copy?: Copy}} */ (value);
    this.#store.set(this.id, { ...value, ...(copy && { copy: { ...copy, changed: Date.now() } }) });
  }

  /**
   * @param {string} id
   * @returns {boolean} whether there is such a draft
   */
  open(id) {
    this.pull();
    if (id === this.id) return true;
    const value = this.#store.get(id);
    if (!value && id !== OWN) return false;
    this.#switchTo(id, value);
    return true;
  }

  /** @param {Partial<T>} value */
  openLink(value) {
    this.#switchTo(LINK, value);
  }

  /** @param {string} id */
  delete(id) {
    this.#store.delete(id);
  }

  /**
   * @param {string} id
   * @param {Partial<T>} [value]
   */
  #switchTo(id, value) {
    this.id = id;
    this.openings++;
    this.#show({ ...this.#blank, ...value });
  }

  /**
   * @param {object} value
   * @param {Copy["source"]} source
   * @param {boolean} shows whether this tab goes on with the copy
   */
  #keepBeside(value, source, shows) {
    const id = newId();
    if (shows) this.id = id;
    this.#store.set(id, { ...value, copy: { source, created: Date.now() } });
  }

  /**
   * @param {any} old a state of release 0.1.0, in which each tab had a draft of its own
   * @param {boolean} isThisTabs
   */
  #adopt(old, isThisTabs) {
    if (!this.#store.get(OWN)) return this.#store.set(OWN, old);
    const twin = this.#store.ids.find((id) =>
      Object.keys(old).every((name) => isAlike(old[name], this.#store.get(id)[name])),
    );
    if (!twin) this.#keepBeside(old, "tab", isThisTabs);
    else if (isThisTabs) this.id = twin;
  }

  /** A draft that another tab has deleted stays on show here, and its next edit stores it again. */
  #follow() {
    const old = /** @type {Record<string, unknown>} */ (this.value);
    const stored = this.#store.get(this.id);
    // Listeners compare by identity, so a field that another tab left alone keeps its object.
    const fields = Object.entries({ ...this.#blank, ...(stored ?? old) }).map(([name, value]) => [
      name,
      name !== "history" && isAlike(value, old[name]) ? old[name] : value,
    ]);
    this.#show(Object.fromEntries(fields));
  }

  /** @param {T} value */
  #show(value) {
    const before = this.value;
    this.value = value;
    this.#listeners.forEach((listener) => listener(before));
  }
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function isAlike(one, other) {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
