/** Puts what the engine reads or generates into a draft. The user's newest action always wins. */

import { ErrorSlot } from "./errors.js";
import { Latest } from "./latest.js";
import { withBoard } from "./maze.js";

/** @import { Draft } from "./draft.js" */

/** @typedef {Record<string, any>} Fields */

export class Loader {
  #latest = new Latest();
  /** @type {ErrorSlot[]} */
  #slots = [];
  #isFilling = false;

  /** @param {Draft<any>} draft */
  constructor(draft) {
    this.draft = draft;
    draft.onChange(() => {
      if (this.#isFilling) return;
      this.#latest.outdate();
      this.#clearErrors();
    });
  }

  /**
   * Returns a place for the errors of loading, which go once another problem is on show.
   * @param {Element} home
   */
  errorsIn(home) {
    const slot = new ErrorSlot(home);
    this.#slots.push(slot);
    return slot;
  }

  /**
   * Changes the draft, unless an edit, another load or another draft has come first.
   * @param {(signal: AbortSignal) => Promise<Fields>} ask returns as much of a problem as it has
   * @param {boolean} isFiller whether it only fills a new draft, and so displaces no other load
   * @returns {Promise<Fields>} that answer
   */
  async load(ask, isFiller = false) {
    if (!isFiller) this.#latest.outdate();
    // Another tab's edit outdates the answer too, so those are taken in before it is judged.
    const read = await this.#latest.wait((signal) =>
      ask(signal).finally(() => this.draft.state.pull()),
    );
    this.#isFilling = isFiller;
    this.draft.change(withBoard(read));
    this.#isFilling = false;
    if (!isFiller) this.#clearErrors();
    return read;
  }

  #clearErrors() {
    this.#slots.forEach((slot) => slot.clear());
  }
}
