/** Keeps asking the engine about a draft as it changes. */
import { engine, oneAtATime, Refusal, Unreachable } from "./api.js";
import { ErrorSlot } from "./errors.js";

/** @import { Draft } from "./draft.js" */

const RETRY_MS = 3000;

/**
 * Returns the trigger to call after each change.
 * @template {object} T
 * @param {Draft<T>} draft
 * @param {string} route
 * @param {Element} home where an error goes that names no field
 * @param {{onReply(reply: any): void, onRefusal(error: Refusal): void, overrides?(): Partial<T>}} page
 */
export function follow(draft, route, home, page) {
  const errors = new ErrorSlot(home, document.body);
  let retry = 0;
  const refresh = oneAtATime(async () => {
    const asked = draft.value;
    clearTimeout(retry);
    try {
      const reply = await engine(route, { ...asked, ...page.overrides?.() });
      errors.clear();
      if (asked === draft.value) page.onReply(reply);
    } catch (error) {
      if (asked !== draft.value) return;
      if (error instanceof Refusal) page.onRefusal(error);
      if (error instanceof Unreachable) retry = setTimeout(refresh, RETRY_MS);
      errors.show(error);
    }
  });
  return refresh;
}
