/**
 * The pages' one defence against a slow reply that would overwrite newer work. Whatever waits for a
 * reply waits through a {@link Latest}, and whatever makes that reply pointless calls `outdate`. The
 * wait then throws {@link Outdated}, so the code after it never runs, and no message is shown.
 */

export class Outdated extends Error {}

export class Latest {
  #waits = new AbortController();

  /** Outdates every wait that has begun. */
  outdate() {
    this.#waits.abort(new Outdated());
    this.#waits = new AbortController();
  }

  /**
   * Returns the work's result, or throws its error, unless it was outdated meanwhile.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} work may use the signal to give up its requests
   */
  async wait(work) {
    const { signal } = this.#waits;
    try {
      return await work(signal);
    } finally {
      signal.throwIfAborted();
    }
  }

  /**
   * Does the same in place of all earlier work.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} work
   */
  replace(work) {
    this.outdate();
    return this.wait(work);
  }
}
