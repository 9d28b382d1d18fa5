/** The browser's storage. It may be full or switched off, and the pages work without it. */

/** @typedef {"localStorage" | "sessionStorage"} Place */

/**
 * The format of stored values. Release 0.1.0 wrote the first format, which has no number in it. The
 * third only adds fields to a problem, which a reader of the second would silently leave out.
 */
export const VERSION = 3;

/**
 * Returns whether this release can read a record as it is.
 * @param {{version?: number} | null} stored
 */
export function isReadable(stored) {
  return stored?.version === 2 || stored?.version === VERSION;
}

/** Every key begins so, since other programs may have had this origin. */
export const PREFIX = "tiltyard.";

/**
 * Returns the text to store, which carries the format's version.
 * @param {object} fields
 */
export function pack(fields) {
  return JSON.stringify({ version: VERSION, ...fields });
}

/**
 * @param {string | null} text
 * @returns {any} null if there is no text, or if it is damaged
 */
export function unpack(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {string} text
 * @returns {boolean} whether it is stored; if not, what was there stays
 */
export function remember(place, key, text) {
  try {
    window[place].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 */
export function recall(place, key) {
  try {
    return window[place].getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 */
export function forget(place, key) {
  if (recall(place, key) !== null) window[place].removeItem(key);
}

/**
 * @param {Place} place
 * @param {string} prefix
 * @returns {string[] | null} null if the storage is switched off
 */
export function keysOf(place, prefix) {
  try {
    return Object.keys(window[place]).filter((key) => key.startsWith(prefix));
  } catch {
    return null;
  }
}
