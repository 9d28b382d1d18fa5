/** What the engine says of a game's position: the odds, and a strategy's plan. */

import { engine, oneAtATime, Refusal } from "../common/api.js";
import { choice, field, hint } from "../common/controls.js";
import { ErrorSlot } from "../common/errors.js";
import { ChaseView } from "./chase-view.js";

/** @import { Offer } from "../common/setup.js" */
/** @import { Advice } from "./chase-view.js" */
/** @import { GameState } from "./open-games.js" */
/** @import { Position, Setting } from "./pony-api.js" */

export class Commentary {
  /** @type {{position: Position, advice: Advice} | null} */
  #advised = null;
  #asked = Promise.resolve();
  /** @type {number[]} */
  #chances = [];
  #turn = 0;
  #isStale = false;
  /** A strategy remembers its game, so each open one gets a player of its own. */
  #player = String(Math.random());
  /** @type {() => Promise<void>} */
  #askSoon = oneAtATime(() => this.errors.attend(() => this.#ask(), this.#askSoon));

  /**
   * @param {GameState} game
   * @param {Setting} setting
   * @param {Position} position
   * @param {Offer} strategies
   */
  constructor(game, setting, position, strategies) {
    this.position = position;
    this.question = {
      board: setting.maze.toJson(),
      exit: setting.exit.join(),
      difficulty: setting.difficulty,
    };
    this.view = new ChaseView(setting, game.value.kind === "played");
    const saved = strategies.names.find((name) => name === game.value.strategy);
    this.strategy = choice("solver", strategies.names, saved ?? strategies.default);
    const about = hint();
    const describe = () => {
      about.textContent = `${this.strategy.value}: ${strategies.descriptions[this.strategy.selectedIndex]}`;
    };
    describe();
    this.view.element.append(about);
    this.strategy.onchange = () => {
      describe();
      game.set({ strategy: this.strategy.value });
      this.#asked = this.#askSoon();
    };
    this.picker = field("Strategy", this.strategy);
    this.errors = new ErrorSlot(this.view.element);
  }

  /**
   * Shows a position at once, and the engine's view of it when that comes.
   * @param {Position} position
   * @param {number} turn
   * @param {string} heading
   */
  show(position, turn, heading, remark = "") {
    this.position = position;
    this.#turn = turn;
    this.#isStale = false;
    this.view.show(position, heading, remark);
    this.#asked = this.#askSoon();
  }

  /** The game may have gone on from the position on show, so there is no advice until the next. */
  markStale() {
    this.#isStale = true;
    this.#advised = null;
    this.view.markStale();
  }

  /** Returns the strategy's move in the position on show, if it has one. */
  async nextMove() {
    await this.#asked;
    if (this.#advised?.position !== this.position) await this.#askSoon();
    return this.#advised?.position === this.position ? this.#advised.advice.move : undefined;
  }

  async #ask() {
    const [position, turn] = [this.position, this.#turn];
    const question = {
      ...this.question,
      pony: position.pony.join(),
      domokun: position.domokun.join(),
    };
    this.#advised = null;
    if (this.#isStale) return;
    const [odds, plan] = position.result
      ? [{ win_chance: position.result === "won" ? 1 : 0 }, {}]
      : await Promise.all([
          engine("chase/odds", question),
          engine("chase/advice", { ...question, game: this.#player, solver: this.strategy.value }),
        ]).catch((error) => {
          this.view.showPlan(position.pony, null);
          this.view.odds.clear();
          throw error;
        });
    if (this.#isStale) return;
    this.#chances[turn] = odds.win_chance;
    this.view.odds.show(this.#chances.slice(0, turn + 1));
    this.#advised = plan.advice ? { position, advice: plan.advice } : null;
    this.view.showPlan(position.pony, plan.advice ?? null);
    if (plan.failure) throw new Refusal(`${this.strategy.value}: ${plan.failure}`);
  }
}
