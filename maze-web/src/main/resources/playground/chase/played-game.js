/** A game that this page plays: by hand, a step at a time, or on autoplay. */

import { oneAtATime } from "../common/api.js";
import { button, field, hint, isTouch } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { ErrorSlot, reportServer } from "../common/errors.js";
import { keepFocus } from "../common/focus.js";
import { pad } from "../common/pad.js";
import { move, placesOf, read, turnsOf } from "./pony-api.js";

/** @import { Tilt } from "../common/pad.js" */
/** @import { Commentary } from "./commentary.js" */
/** @import { GameState } from "./open-games.js" */
/** @import { Position } from "./pony-api.js" */

const MOVES = { up: "north", down: "south", left: "west", right: "east", flat: "stay" };

/** Keys that come faster than the server answers wait their turn, but a held key does not run on. */
const MAX_WAITING = 4;

/**
 * Reads the game, and brings the saved turn up to it. If the figures have moved unseen, a reply was
 * lost or someone else has played.
 * @param {GameState} game
 */
export async function catchUp(game) {
  const { id, turn, places } = game.value;
  const state = await read(id);
  const now = placesOf(state.position);
  const told = await turnsOf(id);
  // The pony API has no count of turns, so moves that were made elsewhere count as one.
  const hasMissed = told === undefined && places !== undefined && places !== now;
  const counted = told ?? turn + Number(hasMissed);
  // Another tab that has played meanwhile has saved a later turn.
  if (game.value.turn === turn && game.value.places === places)
    game.set({ turn: counted, places: now, ...(hasMissed && { hasMissed }) });
  return state;
}

export class PlayedGame {
  #queue = Promise.resolve();
  #waiting = 0;
  /** Whether the game on the server may be ahead of the one on show. */
  #isUnsure = false;
  /** The run of autoplay that is under way. @type {object | null} */
  #autoplay = null;
  #auto = button("Autoplay", () => this.#setAutoplay(!this.#autoplay), "primary autoplay");
  #speed = el("input", { type: "range", min: "1", max: "40" });
  #closing = new AbortController();

  /**
   * @param {GameState} game
   * @param {Commentary} commentary
   */
  constructor(game, commentary) {
    this.game = game;
    this.commentary = commentary;
    this.#speed.value = String(game.value.speed ?? 6);
    this.#speed.onchange = () => game.set({ speed: this.#speed.valueAsNumber });
    const steering = pad(
      { up: "North", down: "South", left: "West", right: "East", flat: "Stay" },
      (way) => this.steer(way),
    );
    this.controls = commentary.view.controls;
    this.controls.append(
      steering,
      commentary.picker,
      button("Step", () => this.#enqueue(() => this.#play(null))),
      this.#auto,
      field("Speed", this.#speed),
    );
    this.element = box(
      "stack",
      commentary.view.element,
      hint(`${isTouch() ? "" : "Arrow keys move, and Space waits. "}Game ${game.value.id}`),
    );
    this.errors = new ErrorSlot(this.element);
    const look = oneAtATime(() => this.#look());
    const follow = () => {
      if (this.#closing.signal.aborted) return;
      this.#isUnsure = true;
      look();
    };
    game.onChangeElsewhere(follow);
    if (game.value.places !== placesOf(commentary.position)) follow();
    window.addEventListener(
      "focus",
      () => commentary.position.result || this.#enqueue(async () => {}),
      this.#closing,
    );
    this.#show(commentary.position, "");
  }

  /** @param {Tilt} way */
  steer(way) {
    this.#setAutoplay(false);
    this.#enqueue(() => this.#play(MOVES[way]));
  }

  close() {
    this.#closing.abort();
    this.#setAutoplay(false);
  }

  /** @param {() => Promise<void>} action runs only on a position that is sure */
  #enqueue(action) {
    if (this.#waiting >= MAX_WAITING) return this.#queue;
    this.#waiting++;
    return (this.#queue = this.#queue.then(async () => {
      try {
        // Any client that has the id may have played, and the server does not tell the page.
        await this.errors.waitFor(this.#readAgain());
        await this.errors.waitFor(action());
        this.errors.clear();
        reportServer("up");
      } catch (error) {
        this.#setAutoplay(false);
        await this.#recover(error);
      } finally {
        this.#waiting--;
      }
    }));
  }

  /**
   * A move that failed may have been played, so it is never sent again.
   * @param {unknown} error
   */
  async #recover(error) {
    this.#isUnsure = true;
    this.commentary.markStale();
    this.errors.show(error, { retry: () => this.#enqueue(async () => {}), isNeeded: true });
    // If this fails too, the game stays marked and the error stands.
    await this.#readAgain().catch(() => {});
  }

  /** Shows another tab's moves. That tab counts the turns, so nothing is saved here. */
  async #look() {
    const state = await read(this.game.value.id).catch(() => null);
    if (!this.#isUnsure || this.#waiting > 0) return;
    if (state) this.#show(state.position, "");
    else this.commentary.markStale();
  }

  async #readAgain() {
    const [wasSure, { turn }] = [!this.#isUnsure, this.game.value];
    this.#isUnsure = true;
    const { position } = await catchUp(this.game);
    this.#isUnsure = this.game.value.places !== placesOf(position);
    const isOnShow =
      turn === this.game.value.turn && placesOf(position) === placesOf(this.commentary.position);
    // A strategy remembers its game, so it is not asked twice about one turn.
    if (!wasSure || !isOnShow) this.#show(position, "");
  }

  /** @param {string | null} direction or null for the strategy's choice */
  async #play(direction) {
    const chosen = direction ?? (await this.commentary.nextMove());
    if (!chosen || this.commentary.position.result) return this.#setAutoplay(false);
    const { id, turn } = this.game.value;
    this.#isUnsure = true;
    const told = await move(id, chosen);
    this.game.set({ turn: turn + 1, places: undefined });
    const { position } = await read(id);
    this.game.set({ places: placesOf(position) });
    this.#isUnsure = false;
    this.#show(position, told.startsWith("Can't") ? `${told}.` : "");
  }

  /**
   * @param {Position} position
   * @param {string} remark
   */
  #show(position, remark) {
    const { turn, hasMissed } = this.game.value;
    this.commentary.show(position, turn, `Turn ${turn}${hasMissed ? " or later" : ""}`, remark);
    if (position.result) keepFocus(this.controls);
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
      await Promise.all([
        this.#enqueue(() => this.#play(null)),
        new Promise((resume) => setTimeout(resume, pause)),
      ]);
    }
  }
}
