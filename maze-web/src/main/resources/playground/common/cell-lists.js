/** The fields that hold cells as they were typed, such as "1,2; 3,4", and the tools that edit them. */

/** @import { Draft } from "./draft.js" */
/** @import { Cell, Maze } from "./maze.js" */

/** @param {string} text */
export function entriesOf(text) {
  return text
    .split(";")
    .map((entry) => entry.trim())
    .filter(Boolean);
}

/**
 * An entry that is no cell gives some other numbers, and the engine says what is wrong with it.
 * @param {string} entry
 */
function numbersOf(entry) {
  return /** @type {Cell} */ (entry.match(/-?\d+/g)?.map(Number) ?? []);
}

/**
 * Returns a tool that adds a cell to one list, and takes it from the others, or else removes it.
 * @param {Draft<any>} draft
 * @param {string} name
 * @param {string[]} lists
 */
export function toggler(draft, name, lists) {
  return (/** @type {Cell} */ cell) => {
    const without = (/** @type {string} */ list) =>
      entriesOf(draft.value[list]).filter((entry) => String(numbersOf(entry)) !== String(cell));
    const has = (/** @type {string} */ list) =>
      without(list).length < entriesOf(draft.value[list]).length;
    const changes = Object.fromEntries(
      lists.filter(has).map((list) => [list, without(list).join("; ")]),
    );
    draft.change({ [name]: [...without(name), cell.join()].join("; "), ...changes });
  };
}

/**
 * Returns a tool that moves the first cell of a list, and leaves the others where they are.
 * @param {Draft<any>} draft
 * @param {string} name
 */
export function mover(draft, name) {
  return (/** @type {Cell} */ cell) => {
    const others = entriesOf(draft.value[name]).slice(1);
    if (others.some((entry) => String(numbersOf(entry)) === String(cell))) return;
    draft.change({ [name]: [cell.join(), ...others].join("; ") });
  };
}

/**
 * Puts a painted maze into the draft. A block takes the place of whatever stood on its cell, but the
 * only start or goal stays, and is then an error to see.
 * @param {Draft<any>} draft
 * @param {Maze} maze
 * @param {string[]} lists
 */
export function paint(draft, maze, lists) {
  const changes = lists.flatMap((list) => {
    const all = entriesOf(draft.value[list]);
    const kept = all.filter(
      (entry) => !(maze.contains(numbersOf(entry)) && maze.blocks[maze.indexOf(numbersOf(entry))]),
    );
    const isNeeded = kept.length === 0 && ["start", "goals"].includes(list);
    return kept.length === all.length || isNeeded ? [] : [[list, kept.join("; ")]];
  });
  draft.change({ board: maze.toJson(), ...Object.fromEntries(changes) });
}
