/** A game that someone else plays, followed live. */
import { Refusal } from "../common/api.js";
import { button, hint } from "../common/controls.js";
import { box } from "../common/dom.js";
import { ErrorSlot } from "../common/errors.js";
import { isGone, placesOf, read } from "./pony-api.js";

/** @import { Commentary } from "./commentary.js" */

const POLL_MS = 250;

export class WatchedGame {
  #isOpen = true;
  #changes = 0;
  #shown;

  /**
   * @param {string} id
   * @param {Commentary} commentary
   * @param {() => void} play turns it into a game that this page plays
   */
  constructor(id, commentary, play) {
    this.id = id;
    this.#shown = placesOf(commentary.position);
    this.commentary = commentary;
    const takeOver = button("Play this game", play);
    commentary.view.element.addEventListener(
      "result",
      () => (takeOver.hidden = commentary.position.result !== ""),
    );
    this.element = box(
      "stack",
      commentary.view.element,
      box("row", commentary.picker, takeOver),
      hint(`The paths are that strategy's. Game ${id}`),
    );
    this.errors = new ErrorSlot(this.element);
    commentary.show(commentary.position, 0, "Live");
    this.#follow();
  }

  close() {
    this.#isOpen = false;
  }

  async #follow() {
    try {
      while (this.#isOpen && !this.commentary.position.result) {
        await new Promise((resume) => setTimeout(resume, POLL_MS));
        await this.errors.persist(async () => this.#isOpen && this.#look());
      }
    } catch (error) {
      this.errors.show(isGone(error) ? new Refusal("the server no longer has this game") : error);
    }
  }

  async #look() {
    const { position } = await read(this.id).catch((error) => {
      this.#shown = "";
      this.commentary.markStale();
      throw error;
    });
    if (placesOf(position) !== this.#shown) this.commentary.show(position, ++this.#changes, "Live");
    this.#shown = placesOf(position);
  }
}
