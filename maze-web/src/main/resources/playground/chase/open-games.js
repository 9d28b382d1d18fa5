/**
 * The open games, which all tabs share. A game leaves them only by being closed: by the user, or
 * because its server answered 404 with the API's own words, "maze with that id is not found". After
 * any other failure the page keeps the game and asks again. A game from another upstream server is
 * kept until that one is served again.
 */

import { migrate } from "../common/migration.js";
import { pack, PREFIX, recall, remember, unpack } from "../common/storage.js";
import { Store } from "../common/store.js";

/**
 * @typedef {object} OpenGame
 * @property {number} number its tab's
 * @property {"played" | "watched" | "replayed"} kind
 * @property {string} id
 * @property {string} name
 * @property {number} turn the one on show
 * @property {string} [upstream] the server that has the game, or "" for our own
 * @property {string} [places] where the pony and Domokun stood in that turn
 * @property {boolean} [hasMissed] whether turns were played that the page could not count
 * @property {string} [strategy]
 * @property {number} [speed]
 */

/**
 * @typedef {object} GameState
 * @property {OpenGame} value
 * @property {(changes: Partial<OpenGame>) => void} set
 * @property {(listener: () => void) => void} onChangeElsewhere
 */

const FORM = "form";

/** Each browser tab chooses its game for itself, so that two games can be seen side by side. */
const CHOSEN = `${PREFIX}chase.chosen`;

/** @param {Pick<OpenGame, "kind" | "id">} game */
export function keyOf({ kind, id }) {
  return `${kind}/${id}`;
}

export class OpenGames {
  /** The key of the game on show. @type {string} */
  chosen = unpack(recall("sessionStorage", CHOSEN))?.value ?? "";
  #store = new Store("chase");
  /** @type {(() => void)[]} */
  #listeners = [];

  constructor() {
    this.#store.pull();
    migrate(this.#store, (old) => this.#adopt(old));
    this.#store.onChange(() => this.choose(this.chosen));
    this.choose(this.chosen);
  }

  /** @returns {OpenGame[]} the oldest first */
  get all() {
    return this.#store.ids
      .filter((key) => key !== FORM)
      .map((key) => this.#store.get(key))
      .sort((one, other) => one.number - other.number);
  }

  /** @returns {Record<string, string>} what was typed into the form for a new game */
  get form() {
    return this.#store.get(FORM) ?? {};
  }

  /** @param {Record<string, string>} changes */
  setForm(changes) {
    this.#store.set(FORM, changes);
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Opens a game, or chooses it if it is open already.
   * @param {OpenGame["kind"]} kind
   * @param {string} id
   * @param {string} name
   * @param {boolean} hasMissed whether it may have had turns that no one can count
   */
  open(kind, id, name, hasMissed = false) {
    this.#add({ number: 1, kind, id, name, turn: 0, ...(hasMissed && { hasMissed }) });
    this.choose(keyOf({ kind, id }));
  }

  /** @param {string} key if that game is not open, the newest is chosen */
  choose(key) {
    const newest = this.all.at(-1);
    this.chosen = this.#store.get(key) || !newest ? key : keyOf(newest);
    remember("sessionStorage", CHOSEN, pack({ value: this.chosen }));
    this.#listeners.forEach((listener) => listener());
  }

  /** @param {Pick<OpenGame, "kind" | "id">} game */
  close(game) {
    this.#store.delete(keyOf(game));
  }

  /**
   * Returns one game's part of the state. Once the game is closed, changes to it go nowhere.
   * @param {OpenGame} game
   * @returns {GameState}
   */
  partFor(game) {
    const [store, key] = [this.#store, keyOf(game)];
    let isChanging = false;
    return {
      get value() {
        return store.get(key) ?? game;
      },
      set(changes) {
        store.pull();
        const old = store.get(key);
        if (!old || Object.entries(changes).every(([name, value]) => old[name] === value)) return;
        isChanging = true;
        store.set(key, changes);
        isChanging = false;
      },
      onChangeElsewhere(listener) {
        let seen = store.get(key);
        store.onChange(() => {
          const now = store.get(key);
          if (now && now !== seen && !isChanging) listener();
          seen = now;
        });
      },
    };
  }

  /** @param {OpenGame} game its number is raised past the numbers of the open games */
  #add(game) {
    this.#store.pull();
    const number = Math.max(game.number, (this.all.at(-1)?.number ?? 0) + 1);
    if (!this.#store.get(keyOf(game))) this.#store.set(keyOf(game), { ...game, number });
  }

  /** @param {{games?: OpenGame[], chosen?: number, form?: object}} old a state of release 0.1.0 */
  #adopt({ games = [], chosen, form }) {
    for (const game of games) {
      this.#add(game);
      if (game.number === chosen) this.chosen = keyOf(game);
    }
    this.setForm({ ...form, ...this.form });
  }
}
