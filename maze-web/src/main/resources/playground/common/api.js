/** Calls to the server. */

/** Longer than the server lets a request wait for its turn and a solver run. */
const TIMEOUT_MS = 25_000;

/** The server's refusal, in its own words. */
export class Refusal extends Error {
  /** A second control that may be to blame, such as the event before one that is out of order. */
  otherField = "";

  /**
   * @param {string} message
   * @param {string} field the name of the control that it belongs beside
   * @param {number} status the reply's, or 0 if the server was not asked
   */
  constructor(message, field = "", status = 0) {
    super(message);
    this.field = field;
    this.status = status;
  }
}

/** The fault is the server's and not the input's, so asking again may help. */
export class Unavailable extends Refusal {}

/**
 * Gets, or posts if there is a body: a file as it is, and anything else as JSON.
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [cancel]
 * @returns {Promise<any>}
 */
export async function request(path, body, cancel) {
  const { response, text } = await send(path, body, cancel);
  const json = parsed(text);
  if (response.ok && json) return json;
  throw refusalOf(response, text);
}

/** @param {string} path */
export async function fetchText(path) {
  const { response, text } = await send(path);
  if (response.ok && !isPage(text)) return text;
  throw refusalOf(response, text);
}

/**
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [cancel]
 */
async function send(path, body, cancel) {
  const post =
    body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const signal = AbortSignal.any(cancel ? [timeout, cancel] : [timeout]);
  try {
    const response = await fetch(path, { signal, ...(body && { method: "POST", ...post }) });
    return { response, text: await response.text() };
  } catch {
    throw new Unavailable(
      timeout.aborted
        ? `the server is too slow: it has not answered in ${TIMEOUT_MS / 1000} s`
        : "the server does not answer; check that tiltyard serve still runs",
    );
  }
}

/**
 * @param {Response} response
 * @param {string} text
 */
function refusalOf({ status }, text) {
  if (isPage(text))
    return new Unavailable(`the server answered with an HTML page (status ${status}), not data`);
  if (status < 400) return new Unavailable("the server's answer is not JSON");
  const json = parsed(text);
  const words = String(json?.error ?? text.slice(0, 300));
  if (status >= 500 || status === 408 || status === 429)
    return new Unavailable(`the server is unavailable (status ${status})${words && `: ${words}`}`);
  return Object.assign(
    new Refusal(words || `status ${status}`, String(json?.field ?? ""), status),
    {
      otherField: String(json?.other_field ?? ""),
    },
  );
}

/** @param {string} text */
function isPage(text) {
  return /^\s*</.test(text);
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
 * @param {AbortSignal} [cancel]
 */
export function engine(name, body, cancel) {
  return request(`/api/playground/${name}`, body, cancel);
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
