/**
 * A page's records, which all its tabs share. Browsers do not lock their storage, so each record
 * has a key of its own, and a change to one record cannot write over another.
 *
 * Each draft and each game is under a localStorage key such as `tiltyard.tilt/own`, as
 * `{version, revision, value}`. A record with a higher version than ours is left alone.
 */

import { squeezeIn } from "./room.js";
import { SaveWarning } from "./save-warning.js";
import {
  forget,
  isReadable,
  keysOf,
  pack,
  PREFIX,
  recall,
  remember,
  unpack,
  VERSION,
} from "./storage.js";

/**
 * @typedef {object} Entry
 * @property {any} [value]
 * @property {import("./save-warning.js").Safety} safety
 * @property {string} [revision] names the shared record that the value is, or that it was made from
 * @property {string | null} [text] the shared record, as this tab last saw it
 * @property {boolean} [isNewer] whether a later release wrote the shared record
 */

/** A frozen or cached tab misses storage events, so it also looks on waking and before any input. */
const OCCASIONS = [
  "storage",
  "pageshow",
  "resume",
  "visibilitychange",
  "focus",
  "pointerdown",
  "keydown",
];

export function newId() {
  return Math.random().toString(36).slice(2, 12);
}

export class Store {
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {(() => void)[]} */
  #listeners = [];
  #prefix;
  #warning;
  #forms;
  #onConflict;

  /**
   * The store has the shared records after its first {@link pull}.
   * @param {string} page
   * @param {object} [options]
   * @param {(value: any) => object[]} [options.forms] what to store of a value, the fullest form first
   * @param {(id: string, value: any) => void} [options.onConflict] gets a value that could not be saved, once another tab has changed its record
   */
  constructor(page, { forms = (value) => [value], onConflict = () => {} } = {}) {
    this.page = page;
    this.#prefix = `${PREFIX}${page}/`;
    this.#warning = new SaveWarning(page);
    this.#forms = forms;
    this.#onConflict = onConflict;
    for (const key of keysOf("sessionStorage", this.#prefix) ?? []) {
      const stored = unpack(recall("sessionStorage", key));
      if (isReadable(stored))
        this.#entries.set(key, { value: stored.value, revision: stored.revision, safety: "inTab" });
    }
    this.#warn();
    for (const type of OCCASIONS) window.addEventListener(type, () => this.pull(), true);
  }

  get isSaved() {
    return this.#warning.isSaved;
  }

  /** @param {string} id */
  get(id) {
    return this.#entries.get(this.#prefix + id)?.value;
  }

  get ids() {
    return [...this.#entries]
      .filter(([, { value }]) => value)
      .map(([key]) => key.slice(this.#prefix.length));
  }

  /** @param {() => void} listener is told of this tab's changes and of the other tabs' */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Takes in what other tabs have saved. */
  pull() {
    const keys = keysOf("localStorage", this.#prefix);
    if (!keys) return;
    const before = new Map(this.#entries);
    for (const key of new Set([...keys, ...before.keys()])) this.#read(key);
    const changed = [...this.#entries.keys()].filter(
      (key) => this.#entries.get(key)?.value !== before.get(key)?.value,
    );
    if (changed.length === 0) return;
    for (const key of changed) {
      const [old, id] = [before.get(key), key.slice(this.#prefix.length)];
      if (!old || !isUnsaved(old)) continue;
      forget("sessionStorage", key);
      this.#onConflict(id, old.value);
      this.#warn();
    }
    this.#announce();
  }

  /**
   * Changes some fields of the record as it is now, whichever tab wrote it last.
   * @param {string} id
   * @param {object} changes
   */
  set(id, changes) {
    this.pull();
    const key = this.#prefix + id;
    const old = this.#entries.get(key);
    this.#entries.set(key, { ...old, value: { ...old?.value, ...changes }, safety: "inMemory" });
    this.#save();
  }

  /** @param {string} id */
  delete(id) {
    const key = this.#prefix + id;
    this.#entries.delete(key);
    forget("localStorage", key);
    forget("sessionStorage", key);
    this.pull();
    this.#save();
  }

  /** @param {string} key */
  #read(key) {
    const text = recall("localStorage", key);
    const old = this.#entries.get(key);
    if (old && text === old.text) return;
    const stored = unpack(text);
    const { revision, value } = isReadable(stored) ? stored : {};
    const keepsOwn = old && (value ? revision === old.revision : isUnsaved(old));
    const entry = keepsOwn ? old : { value, revision, safety: /** @type {const} */ ("saved") };
    this.#entries.set(key, { ...entry, text, isNewer: stored?.version > VERSION });
  }

  /** Records that found no room before are tried again, since this change may have made some. */
  #save() {
    for (const [key, entry] of this.#entries)
      if (isUnsaved(entry)) this.#entries.set(key, this.#write(key, entry));
    this.#warn();
    this.#announce();
  }

  /**
   * @param {string} key
   * @param {Entry} entry
   * @returns {Entry}
   */
  #write(key, entry) {
    const forms = this.#forms(entry.value);
    const revision = newId();
    for (const value of entry.isNewer ? [] : forms) {
      const text = pack({ revision, value });
      const isLast = value === forms.at(-1);
      if (!remember("localStorage", key, text) && !(isLast && squeezeIn(key, text))) continue;
      forget("sessionStorage", key);
      const safety = value === forms[0] ? "saved" : "withoutHistory";
      return { value: entry.value, revision, text, safety };
    }
    const isInTab = forms.some((value) =>
      remember("sessionStorage", key, pack({ revision: entry.revision, value })),
    );
    return { ...entry, safety: isInTab ? "inTab" : "inMemory" };
  }

  #warn() {
    this.#warning.show([...this.#entries.values()].map(({ safety }) => safety));
  }

  #announce() {
    this.#listeners.forEach((listener) => listener());
  }
}

/** @param {Entry} entry */
function isUnsaved({ safety }) {
  return safety === "inTab" || safety === "inMemory";
}
