/** A tab for each open game, of which one is on show. The others play on. */

import { Refusal } from "../common/api.js";
import { button, hint, removeButton } from "../common/controls.js";
import { box } from "../common/dom.js";
import { ErrorSlot, notices } from "../common/errors.js";
import { focusBoard, keepFocus } from "../common/focus.js";
import { keyOf } from "./open-games.js";
import { isGone } from "./pony-api.js";

/** @import { Tilt } from "../common/pad.js" */
/** @import { GameState, OpenGame, OpenGames } from "./open-games.js" */

/** @typedef {{element: HTMLElement, close(): void, steer?(way: Tilt): void}} Game */
/** @typedef {{handle: HTMLElement, chooser: HTMLButtonElement, panel: HTMLElement, game?: Game}} Tab */

export class Tabs {
  /** @type {Map<string, Tab>} */
  #tabs = new Map();

  /**
   * @param {OpenGames} games
   * @param {(game: GameState) => Promise<Game>} load
   * @param {{bar: HTMLElement, stage: HTMLElement, placeholder: HTMLElement}} places
   */
  constructor(games, load, places) {
    this.games = games;
    this.load = load;
    this.places = places;
    let { chosen } = games;
    games.onChange(() => {
      this.#render();
      if (chosen !== games.chosen) focusBoard();
      chosen = games.chosen;
    });
    this.#render();
  }

  get current() {
    return this.#tabs.get(this.games.chosen)?.game;
  }

  #render() {
    const { all: games, chosen } = this.games;
    for (const game of games) {
      const tab = this.#tabs.get(keyOf(game)) ?? this.#add(game);
      tab.panel.hidden = keyOf(game) !== chosen;
      tab.chooser.ariaPressed = String(keyOf(game) === chosen);
    }
    for (const [key, tab] of this.#tabs) {
      if (games.some((game) => keyOf(game) === key)) continue;
      this.#tabs.delete(key);
      tab.game?.close();
      tab.panel.remove();
      keepFocus(tab.handle);
      tab.handle.remove();
    }
    this.places.placeholder.hidden = games.length > 0;
  }

  /** @param {OpenGame} game */
  #add(game) {
    const label = `${game.number}. ${game.name}`;
    const chooser = button(label, () => this.games.choose(keyOf(game)));
    const close = removeButton(`Close ${label}`, () => this.games.close(game));
    const panel = box("stack game", hint(`Opening game ${game.id}…`));
    const tab = { handle: box("tab", chooser, close), chooser, panel };
    panel.addEventListener("result", (event) => {
      const result = event instanceof CustomEvent && event.detail;
      chooser.textContent = result ? `${label}, ${result}` : label;
    });
    this.#tabs.set(keyOf(game), tab);
    this.places.bar.append(tab.handle);
    this.places.stage.append(panel);
    this.#fill(tab, game);
    return tab;
  }

  /**
   * @param {Tab} tab
   * @param {OpenGame} saved
   */
  async #fill(tab, saved) {
    const errors = new ErrorSlot(tab.panel);
    try {
      const game = await errors.persist(async () =>
        tab.panel.isConnected ? this.load(this.games.partFor(saved)) : undefined,
      );
      if (!game || !tab.panel.isConnected) return game?.close();
      tab.game = game;
      tab.panel.replaceChildren(game.element);
      if (document.activeElement?.matches("main, body")) focusBoard();
    } catch (error) {
      if (!isGone(error)) return errors.show(error);
      this.games.close(saved);
      new ErrorSlot(notices).show(
        new Refusal(`the server no longer has ${saved.name}'s game ${saved.id}, so it is closed`),
      );
    }
  }
}
