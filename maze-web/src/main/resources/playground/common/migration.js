/** Moves what release 0.1.0 stored, one value for each page and with no version, into a store. */

import { forget, PREFIX, recall, remember, unpack } from "./storage.js";

/** @import { Store } from "./store.js" */

/**
 * That release kept the latest state of any tab in the first place, and a tab's own in the second.
 * @type {import("./storage.js").Place[]}
 */
const PLACES = ["localStorage", "sessionStorage"];

/**
 * @param {Store} store
 * @param {(old: any, isThisTabs: boolean) => void} take puts one old value into the store
 */
export function migrate(store, take) {
  const key = PREFIX + store.page;
  for (const place of PLACES) {
    const text = recall(place, key);
    const old = unpack(text);
    if (!text || !old) continue;
    // The storage may have no room for a large problem in both formats.
    forget(place, key);
    take(old, place === "sessionStorage");
    if (!store.isSaved) remember(place, key, text);
  }
}
