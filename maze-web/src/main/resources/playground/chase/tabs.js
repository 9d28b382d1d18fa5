/** A tab for each open game, of which one is on show. The others play on. */

import { Refusal } from "../common/api.js";
import { button, hint, iconButton } from "../common/controls.js";
import { box } from "../common/dom.js";
import { ErrorSlot, notices } from "../common/errors.js";
import { focusBoard } from "../common/focus.js";
import { isGone } from "./pony-api.js";

/** @import { Tilt } from "../common/pad.js" */
/** @import { GameState, OpenGame, OpenGames } from "./open-games.js" */

/** @typedef {{element: HTMLElement, close(): void, steer?(way: Tilt): void}} Game */
/** @typedef {{handle: HTMLElement, chooser: HTMLButtonElement, panel: HTMLElement, game?: Game}} Tab */

export class Tabs {
  /** @type {Map<number, Tab>} */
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
    games.state.onChange((before) => {
      this.#render();
      const { chosen, games: open } = games.state.value;
      if (before.chosen !== chosen || before.games.length !== open.length) focusBoard();
    });
    this.#render();
  }

  get current() {
    return this.#tabs.get(this.games.state.value.chosen)?.game;
  }

  #render() {
    const { games, chosen } = this.games.state.value;
    for (const [number, tab] of this.#tabs) {
      if (games.some((game) => game.number === number)) continue;
      this.#tabs.delete(number);
      tab.game?.close();
      tab.handle.remove();
      tab.panel.remove();
    }
    for (const game of games) {
      const tab = this.#tabs.get(game.number) ?? this.#add(game);
      tab.panel.hidden = game.number !== chosen;
      tab.chooser.ariaPressed = String(game.number === chosen);
    }
    this.places.placeholder.hidden = games.length > 0;
  }

  /** @param {OpenGame} game */
  #add(game) {
    const label = `${game.number}. ${game.name}`;
    const chooser = button(label, () => this.games.choose(game.number));
    const close = iconButton("remove", `Close ${label}`, () => this.games.close(game.number));
    const panel = box("stack game", hint(`Opening game ${game.id}…`));
    const tab = { handle: box("tab", chooser, close), chooser, panel };
    panel.addEventListener("result", (event) => {
      const result = event instanceof CustomEvent && event.detail;
      chooser.textContent = result ? `${label}, ${result}` : label;
    });
    this.#tabs.set(game.number, tab);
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
      this.games.close(saved.number);
      new ErrorSlot(notices).show(
        new Refusal(`the server no longer has ${saved.name}'s game ${saved.id}, so it is closed`),
      );
    }
  }
}
