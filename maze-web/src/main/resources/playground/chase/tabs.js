/** The open games, of which one is on show. The others play on. */
import { button, iconButton } from "../common/controls.js";
import { box } from "../common/dom.js";

/** @import { Tilt } from "../common/pad.js" */
/** @typedef {{element: HTMLElement, close(): void, steer?(way: Tilt): void}} Game */

export class Tabs {
  /** @type {Map<Game, HTMLButtonElement>} */
  #open = new Map();
  #opened = 0;
  /** @type {Game | undefined} */
  current;

  /**
   * @param {HTMLElement} bar
   * @param {HTMLElement} stage
   * @param {HTMLElement} placeholder shown while no game is open
   */
  constructor(bar, stage, placeholder) {
    this.bar = bar;
    this.stage = stage;
    this.placeholder = placeholder;
  }

  /**
   * @param {string} title
   * @param {Game} game
   */
  add(title, game) {
    const label = `${++this.#opened}. ${title}`;
    const tab = button(label, () => this.#show(game));
    const pair = box(
      "tab",
      tab,
      iconButton("remove", `Close ${label}`, () => {
        game.close();
        game.element.remove();
        pair.remove();
        this.#open.delete(game);
        this.#show(game === this.current ? [...this.#open.keys()].at(-1) : this.current);
      }),
    );
    game.element.addEventListener("result", (event) => {
      const result = event instanceof CustomEvent && event.detail;
      tab.textContent = result ? `${label}, ${result}` : label;
    });
    this.#open.set(game, tab);
    this.bar.append(pair);
    this.stage.append(game.element);
    this.#show(game);
  }

  /** @param {Game | undefined} shown */
  #show(shown) {
    this.current = shown;
    this.placeholder.hidden = shown !== undefined;
    for (const [game, tab] of this.#open) {
      game.element.hidden = game !== shown;
      tab.ariaPressed = String(game === shown);
    }
    if (!shown) this.placeholder.focus();
    // Out of the form's fields, so that the arrow keys steer at once.
    /** @type {HTMLElement | null | undefined} */ (shown?.element.querySelector(".board"))?.focus();
  }
}
