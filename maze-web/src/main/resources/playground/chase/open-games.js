/** The open games in the page's state. A game leaves it only by being closed. */

import { PageState } from "../common/page-state.js";
import { recall } from "../common/storage.js";

/**
 * @typedef {object} OpenGame
 * @property {number} number its tab's
 * @property {"played" | "watched" | "replayed"} kind
 * @property {string} id
 * @property {string} name
 * @property {number} turn the one on show
 * @property {string} [places] where the pony and Domokun stood in that turn
 * @property {string} [strategy]
 * @property {number} [speed]
 */

/** @typedef {{games: OpenGame[], chosen: number, form: Record<string, string>}} ChaseState */

/** @typedef {{readonly value: OpenGame, set(changes: Partial<OpenGame>): void}} GameState */

export class OpenGames {
  state = new PageState("chase", /** @type {ChaseState} */ ({ games: [], chosen: 0, form: {} }));

  constructor() {
    // Version 0.1 kept only the games in play, under this key.
    for (const { id, name, turn } of recall("sessionStorage", "games") ?? [])
      this.open("played", id, name, turn);
    if (recall("sessionStorage", "games")) sessionStorage.removeItem("games");
  }

  /**
   * Opens a game, or chooses it if it is open already.
   * @param {OpenGame["kind"]} kind
   * @param {string} id
   * @param {string} name
   */
  open(kind, id, name, turn = 0) {
    const { games } = this.state.value;
    const known = games.find((game) => game.kind === kind && game.id === id);
    const number = known?.number ?? (games.at(-1)?.number ?? 0) + 1;
    const added = known ? [] : [{ number, kind, id, name, turn }];
    this.state.set({ games: [...games, ...added], chosen: number });
  }

  /** @param {number} number */
  choose(number) {
    this.state.set({ chosen: number });
  }

  /** @param {number} number */
  close(number) {
    const games = this.state.value.games.filter((game) => game.number !== number);
    const { chosen } = this.state.value;
    this.state.set({ games, chosen: chosen === number ? (games.at(-1)?.number ?? 0) : chosen });
  }

  /**
   * Returns one game's part of the state. Once the game is closed, changes to it go nowhere.
   * @param {OpenGame} game
   * @returns {GameState}
   */
  partFor(game) {
    const { state } = this;
    const isIt = (/** @type {OpenGame} */ each) => each.id === game.id && each.kind === game.kind;
    return {
      get value() {
        return state.value.games.find(isIt) ?? game;
      },
      set(changes) {
        state.set({
          games: state.value.games.map((each) => (isIt(each) ? { ...each, ...changes } : each)),
        });
      },
    };
  }
}
