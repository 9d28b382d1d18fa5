/** A game that someone else plays, followed live. */
import { hint } from "../common/controls.js";
import { box } from "../common/dom.js";
import { ErrorSlot } from "../common/errors.js";
import { read } from "./pony-api.js";

/** @import { Commentary } from "./commentary.js" */

const POLL_MS = 250;
const RETRY_MS = 3000;

export class WatchedGame {
  #isOpen = true;
  #changes = 0;

  /**
   * @param {string} id
   * @param {Commentary} commentary
   */
  constructor(id, commentary) {
    this.id = id;
    this.commentary = commentary;
    this.element = box(
      "stack",
      commentary.view.element,
      box("row", commentary.picker),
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
    while (this.#isOpen && !this.commentary.position.result) {
      const answered = await this.errors.watch(async () => {
        const { position } = await read(this.id);
        if (JSON.stringify(position) !== JSON.stringify(this.commentary.position))
          this.commentary.show(position, ++this.#changes, "Live");
      });
      await new Promise((resume) => setTimeout(resume, answered ? POLL_MS : RETRY_MS));
    }
  }
}
