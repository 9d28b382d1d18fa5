/** The browser's storage. It may be full or switched off, and the pages work without it. */

/** @typedef {"localStorage" | "sessionStorage"} Place */

/**
 * @param {Place} place
 * @param {string} key
 * @param {unknown} value
 */
export function remember(place, key, value) {
  try {
    window[place].removeItem(key);
    window[place].setItem(key, JSON.stringify(value));
  } catch {
    // The value is still on the page.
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
