/** The browser's storage. It may be full or switched off, and the pages work without it. */

/** @typedef {"localStorage" | "sessionStorage"} Place */

/**
 * @param {Place} place
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} whether it is stored; if not, what was there stays
 */
export function remember(place, key, value) {
  try {
    window[place].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @returns {any} what was stored, or null
 */
export function recall(place, key) {
  try {
    return JSON.parse(window[place].getItem(key) ?? "null");
  } catch {
    return null;
  }
}
