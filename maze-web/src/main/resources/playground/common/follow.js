/** Keeps asking the engine about a draft as it changes. */

import { oneAtATime, Refusal, Unavailable } from "./api.js";
import { el } from "./dom.js";
import { ErrorSlot, notices, reportServer } from "./errors.js";
import { Latest, Outdated } from "./latest.js";

/** @import { Draft } from "./draft.js" */

const RETRY_MS = 3000;

/** An answer that comes sooner is not worth the flicker of a mark. */
const STALE_MS = 400;

/** A request that is older than this gives way to the next. */
const PATIENCE_MS = 2000;

/**
 * Returns the trigger to call after each change, and the place of the problem's errors.
 * @template {object} T
 * @param {Draft<T>} draft
 * @param {(problem: T, signal: AbortSignal) => Promise<any>} question
 * @param {HTMLElement} answer is marked while it is not the draft's
 * @param {{onReply(reply: any): void, onRefusal(error: Refusal): void}} page
 */
export function follow(draft, question, answer, page) {
  const errors = new ErrorSlot(notices, document.body);
  const mark = el("em", {}, "Out of date: ");
  const calls = new Latest();
  let [retryTimer, staleTimer, askedAt] = [0, 0, 0];

  /** @param {boolean} isStale */
  function setStale(isStale) {
    clearTimeout(staleTimer);
    staleTimer = 0;
    document.body.classList.toggle("stale", isStale);
    if (isStale && answer.textContent) answer.prepend(mark);
    else mark.remove();
  }

  function retry() {
    calls.outdate();
    return ask();
  }

  const ask = oneAtATime(async () => {
    askedAt = performance.now();
    clearTimeout(retryTimer);
    if (draft.isNew) return errors.clear();
    try {
      // An edit lets the request run on, since the server would finish it all the same.
      const reply = await draft.unlessChanged(() =>
        errors.waitFor(
          calls.wait((signal) => question(draft.value, signal)),
          retry,
        ),
      );
      errors.clear();
      reportServer("up");
      setStale(false);
      page.onReply(reply);
    } catch (error) {
      if (error instanceof Outdated) return;
      setStale(error instanceof Unavailable);
      if (error instanceof Unavailable) retryTimer = setTimeout(ask, RETRY_MS);
      else if (error instanceof Refusal) page.onRefusal(error);
      // Scrolling to the field would take the board from under the finger.
      const atHome = document.activeElement?.matches(".board, .thumbnail");
      errors.show(error, { retry, atHome, isNeeded: true });
    }
  });

  function refresh() {
    staleTimer ||= setTimeout(() => setStale(true), STALE_MS);
    return performance.now() - askedAt > PATIENCE_MS ? retry() : ask();
  }
  return { refresh, errors };
}
