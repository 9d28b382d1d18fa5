/** Tells the user what the browser's storage has not taken, before leaving would lose it. */

import { Refusal } from "./api.js";
import { ErrorSlot, notices } from "./errors.js";
import { forget, pack, PREFIX, recall, remember, unpack } from "./storage.js";

/** @typedef {"saved" | "withoutHistory" | "inTab" | "inMemory"} Safety */

const UNSAVED =
  "this cannot be saved, because the browser's storage is full, switched off, or in use by a later release";

/** The worst case comes first. @type {[Safety, string][]} */
const WARNINGS = [
  ["inMemory", `${UNSAVED}; a reload would lose it`],
  ["inTab", `${UNSAVED}; closing this tab would lose it`],
  ["withoutHistory", "the problem is saved, but the browser's storage has no room for Undo"],
];

/** @type {import("./storage.js").Place[]} */
const PLACES = ["sessionStorage", "localStorage"];

export class SaveWarning {
  #slot = new ErrorSlot(notices);
  #lossKey;
  isSaved = true;

  /** @param {string} page */
  constructor(page) {
    this.#lossKey = `${PREFIX}${page}.outdated`;
    if (PLACES.some((place) => unpack(recall(place, this.#lossKey))))
      new ErrorSlot(notices).show(
        new Refusal("the last changes could not be saved; this is from before them"),
      );
    PLACES.forEach((place) => forget(place, this.#lossKey));
    window.addEventListener("beforeunload", (event) => this.isSaved || event.preventDefault());
  }

  /** @param {Safety[]} safeties one for each of the page's records */
  show(safeties) {
    const [worst, words] = WARNINGS.find(([safety]) => safeties.includes(safety)) ?? [];
    this.isSaved = worst !== "inMemory" && worst !== "inTab";
    for (const place of PLACES) {
      if (worst === "inMemory") remember(place, this.#lossKey, pack({}));
      else forget(place, this.#lossKey);
    }
    if (words) this.#slot.show(new Refusal(words));
    else this.#slot.clear();
  }
}
