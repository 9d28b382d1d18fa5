/** What the server offers. */

import { engine } from "./api.js";
import { ErrorSlot, notices } from "./errors.js";

/** @typedef {{names: string[], descriptions: string[], default: string}} Offer */
/** @typedef {{solvers: Record<string, Offer>, formats: string[], ponies: string[], upstream: string}} Setup */

/** @type {Promise<Setup> | undefined} */
let offered;

/**
 * Asks only once, but until there is an answer.
 * @returns {Promise<Setup>}
 */
export function setup() {
  return (offered ??= new ErrorSlot(notices).persist(() => engine("setup")));
}
