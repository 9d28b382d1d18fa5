/** The steps of Undo and Redo. A step holds only what differs, so that many fit in the storage. */

/**
 * A patch turns one field's JSON into another: it keeps so many characters at the start and at the
 * end, and puts the text between them.
 * @typedef {[head: number, tail: number, text: string]} Patch
 */

/** @typedef {{patches: Record<string, Patch>, dependents: object}} Step */

/** In both lists the step that is taken next comes last. @typedef {{earlier: Step[], later: Step[]}} History */

/** @type {History} */
export const NO_HISTORY = { earlier: [], later: [] };

/**
 * This is half of what browsers store for an origin. A reload keeps the nearest steps that fit, and
 * at least one if there is room.
 */
const MAX_STORED_CHARACTERS = 2_500_000;

/**
 * Returns the patches that lead from one problem to the other.
 * @param {Record<string, any>} from
 * @param {Record<string, any>} to
 * @returns {Step["patches"]}
 */
export function difference(from, to) {
  const names = Object.keys(to).filter((name) => from[name] !== to[name]);
  return Object.fromEntries(
    names.map((name) => [name, patchOf(JSON.stringify(from[name]), JSON.stringify(to[name]))]),
  );
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {Patch}
 */
function patchOf(from, to) {
  const most = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < most && from[head] === to[head]) head++;
  while (head + tail < most && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  return [head, tail, to.slice(head, to.length - tail)];
}

/**
 * @template {Record<string, any>} T
 * @param {T} problem
 * @param {Step} step
 * @returns {T}
 */
export function patched(problem, { patches }) {
  const fields = Object.entries(patches).map(([name, [head, tail, text]]) => {
    const old = JSON.stringify(problem[name]);
    return [name, JSON.parse(old.slice(0, head) + text + old.slice(old.length - tail))];
  });
  return { ...problem, ...Object.fromEntries(fields) };
}

/**
 * Returns the ways to store a draft: with the nearest steps of its history, and with no history.
 * @param {{history?: History}} draft
 */
export function storedForms(draft) {
  if (!draft.history) return [draft];
  let room = MAX_STORED_CHARACTERS;
  /** @param {Step[]} steps */
  const nearest = (steps) => {
    const firstLeftOut = steps.findLastIndex(({ patches }, index) => {
      room -= Object.values(patches).reduce((sum, [, , text]) => sum + text.length, 0);
      return room < 0 && index < steps.length - 1;
    });
    return steps.slice(firstLeftOut + 1);
  };
  const history = { earlier: nearest(draft.history.earlier), later: nearest(draft.history.later) };
  return [
    { ...draft, history },
    { ...draft, history: undefined },
  ];
}
