/** The games that this tab was playing, so that a reload can go on with them. */
import { recall, remember } from "../common/storage.js";

/** @typedef {{id: string, name: string, turn: number}} Kept */

/** @type {Map<string, Kept>} */
const playing = new Map();

/** @returns {Kept[]} */
export function fromBeforeReload() {
  return recall("sessionStorage", "games") ?? [];
}

/**
 * @param {Kept} game
 * @param {boolean} isOpen
 */
export function keep(game, isOpen) {
  if (isOpen) playing.set(game.id, game);
  else playing.delete(game.id);
}

window.addEventListener("pagehide", () =>
  remember("sessionStorage", "games", [...playing.values()]),
);
