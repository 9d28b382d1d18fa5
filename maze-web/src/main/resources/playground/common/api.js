/** Calls to the server. */

/** The server's refusal, in its own words. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string} field the name of the control that it belongs beside
   */
  constructor(message, field = "") {
    super(message);
    this.field = field;
  }
}

/** There was no answer at all, so asking again may help. */
export class Unreachable extends Refusal {}

/**
 * Gets, or posts if there is a body: a file as it is, and anything else as JSON.
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const post =
    body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  let response, text;
  try {
    response = await fetch(path, body && { method: "POST", ...post });
    text = await response.text();
  } catch {
    throw new Unreachable("the server does not answer; check that tiltyard serve still runs");
  }
  const json = parsed(text);
  if (response.ok && json) return json;
  throw new Refusal(
    String(json?.error ?? (text.slice(0, 300) || `status ${response.status}`)),
    String(json?.field ?? ""),
  );
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/**
 * @param {string} name a route of the playground
 * @param {object} [body]
 */
export function engine(name, body) {
  return request(`/api/playground/${name}`, body);
}

/** @typedef {{names: string[], default: string}} Offer */

/** @type {Promise<{solvers: Record<string, Offer>, formats: string[], upstream: string}> | undefined} */
let offered;

/** Returns what the server offers. It is asked only once. */
export function setup() {
  offered = offered ?? engine("setup");
  return /** @type {NonNullable<typeof offered>} */ (offered);
}

/**
 * Returns a trigger for the work. Triggers during a run lead to one more run, so requests never
 * pile up, and the last reply is the one for the newest state.
 * @param {() => Promise<unknown>} work
 */
export function oneAtATime(work) {
  let wanted = false;
  /** @type {Promise<void> | null} */
  let running = null;
  async function run() {
    while (wanted) {
      wanted = false;
      await work();
    }
  }
  return () => {
    wanted = true;
    return (running ??= run().finally(() => (running = null)));
  };
}
