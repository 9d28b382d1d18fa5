/** A game that this page plays: by hand, a step at a time, or on autoplay. */
import { button, field, hint } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { ErrorSlot } from "../common/errors.js";
import { pad } from "../common/pad.js";
import { keep } from "./kept-games.js";
import { move, read } from "./pony-api.js";

/** @import { Tilt } from "../common/pad.js" */
/** @import { Commentary } from "./commentary.js" */
/** @import { Kept } from "./kept-games.js" */
/** @import { Position } from "./pony-api.js" */

const MOVES = { up: "north", down: "south", left: "west", right: "east", flat: "stay" };

/** Keys that come faster than the server answers wait their turn, but a held key does not run on. */
const MAX_WAITING = 4;

export class PlayedGame {
  #queue = Promise.resolve();
  #waiting = 0;
  /** The run of autoplay that is under way. @type {object | null} */
  #autoplay = null;
  #auto = button("Autoplay", () => this.#setAutoplay(!this.#autoplay), "primary");
  #speed = el("input", { type: "range", min: "1", max: "40", value: "6" });

  /** @param {Kept} game
   * @param {Commentary} commentary
   */
  constructor(game, commentary) {
    this.game = game;
    keep(game, true);
    this.commentary = commentary;
    const steering = pad(
      { up: "North", down: "South", left: "West", right: "East", flat: "Stay" },
      (way) => this.steer(way),
    );
    this.controls = commentary.view.controls;
    this.controls.append(
      steering,
      commentary.picker,
      button("Step", () => this.#play(null)),
      this.#auto,
      field("Speed", this.#speed),
    );
    this.element = box(
      "stack",
      commentary.view.element,
      hint(`Arrow keys move, and Space waits. Game ${game.id}`),
    );
    this.errors = new ErrorSlot(this.element);
    this.#show(commentary.position, "");
  }

  /** @param {Tilt} way */
  steer(way) {
    this.#setAutoplay(false);
    this.#play(MOVES[way]);
  }

  close() {
    keep(this.game, false);
    this.#setAutoplay(false);
  }

  /** @param {string | null} direction or null for the strategy's choice */
  #play(direction) {
    if (this.#waiting < MAX_WAITING) {
      this.#waiting++;
      this.#queue = this.#queue.then(async () => {
        if (!(await this.errors.watch(() => this.#playNow(direction)))) this.#setAutoplay(false);
        this.#waiting--;
      });
    }
    return this.#queue;
  }

  /** @param {string | null} direction */
  async #playNow(direction) {
    const chosen = direction ?? (await this.commentary.nextMove());
    if (!chosen || this.commentary.position.result) return this.#setAutoplay(false);
    let told = "";
    try {
      told = await move(this.game.id, chosen);
      this.game.turn++;
    } finally {
      // Also after a failure, since the move may have been played. It is never sent again.
      this.#show((await read(this.game.id)).position, told.startsWith("Can't") ? `${told}.` : "");
    }
  }

  /**
   * @param {Position} position
   * @param {string} remark
   */
  #show(position, remark) {
    this.commentary.show(position, this.game.turn, `Turn ${this.game.turn}`, remark);
    if (position.result && this.controls.contains(document.activeElement))
      this.commentary.view.board.surface.focus();
    this.controls.inert = position.result !== "";
  }

  /** @param {boolean} on */
  async #setAutoplay(on) {
    const run = (this.#autoplay = on ? {} : null);
    this.#auto.textContent = on ? "Pause" : "Autoplay";
    const surface = this.commentary.view.board.surface;
    surface.style.removeProperty("--step");
    while (run && run === this.#autoplay) {
      const pause = 1000 / this.#speed.valueAsNumber;
      surface.style.setProperty("--step", `${Math.min(pause, 400)}ms`);
      await Promise.all([this.#play(null), new Promise((resume) => setTimeout(resume, pause))]);
    }
  }
}
