/** What the engine says of a game's position: the odds, and a strategy's plan. */
import { engine, oneAtATime, Refusal } from "../common/api.js";
import { choice, field } from "../common/controls.js";
import { ErrorSlot } from "../common/errors.js";
import { ChaseView } from "./chase-view.js";

/** @import { Offer } from "../common/api.js" */
/** @import { Advice } from "./chase-view.js" */
/** @import { Position, Setting } from "./pony-api.js" */

export class Commentary {
  /** @type {Advice | null} */
  #advice = null;
  #asked = Promise.resolve();
  /** @type {number[]} */
  #chances = [];
  #turn = 0;
  /** A strategy remembers its game, so each open one gets a player of its own. */
  #game = String(Math.random());
  #askSoon = oneAtATime(() => this.errors.watch(() => this.#ask()));

  /**
   * @param {Setting} setting
   * @param {Position} position
   * @param {Offer} strategies
   */
  constructor(setting, position, strategies) {
    this.position = position;
    this.question = {
      board: setting.maze.toJson(),
      exit: setting.exit.join(),
      difficulty: setting.difficulty,
    };
    this.view = new ChaseView(setting);
    this.strategy = choice("solver", strategies.names, strategies.default);
    this.strategy.onchange = () => (this.#asked = this.#askSoon());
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
    this.view.show(position, heading, remark);
    this.#asked = this.#askSoon();
  }

  /** Returns the strategy's move in the position on show, if it has one. */
  async nextMove() {
    await this.#asked;
    if (!this.#advice) await this.#askSoon();
    return this.#advice?.move;
  }

  async #ask() {
    const [position, turn] = [this.position, this.#turn];
    const question = {
      ...this.question,
      pony: position.pony.join(),
      domokun: position.domokun.join(),
    };
    this.#advice = null;
    const [odds, plan] = position.result
      ? [{ win_chance: position.result === "won" ? 1 : 0 }, {}]
      : await Promise.all([
          engine("chase/odds", question),
          engine("chase/advice", { ...question, game: this.#game, solver: this.strategy.value }),
        ]);
    this.#chances[turn] = odds.win_chance;
    this.view.odds.show(this.#chances.slice(0, turn + 1));
    this.#advice = plan.advice ?? null;
    this.view.showPlan(position.pony, this.#advice);
    if (plan.failure) throw new Refusal(`${this.strategy.value}: ${plan.failure}`);
  }
}
