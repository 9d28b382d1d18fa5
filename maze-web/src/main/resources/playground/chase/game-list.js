/** The games on this server, whoever played them. */
import { request } from "../common/api.js";
import { button, hint, iconButton, tableHead } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { ErrorSlot } from "../common/errors.js";
import { percent } from "./odds-meter.js";

/** @typedef {{id: string, player: string, size: number[], difficulty: number, result: string, turns: number, win_chance: number, replay: string}} Listed */

const PAGE = 6;

export class GameList {
  #offset = 0;
  #rows = el("tbody");
  #range = hint();
  #newer = iconButton("back", "Newer games", () => this.load(this.#offset - PAGE));
  #older = iconButton("forward", "Older games", () => this.load(this.#offset + PAGE));
  #table = el(
    "table",
    { className: "games" },
    tableHead("Player", "Odds", "Result", ""),
    this.#rows,
  );
  element = box(
    "stack",
    this.#table,
    box(
      "row centred spread",
      button("Refresh", () => this.load(0)),
      box("row centred", this.#range, this.#newer, this.#older),
    ),
  );
  #errors = new ErrorSlot(this.element);

  /**
   * @param {(id: string) => Promise<void>} watch
   * @param {(game: Listed) => Promise<void>} replay
   */
  constructor(watch, replay) {
    this.watch = watch;
    this.replay = replay;
  }

  /** @param {number} offset */
  load(offset) {
    return this.#errors.watch(async () => {
      const { total, games } = await request(`/api/games?limit=${PAGE}&offset=${offset}`);
      this.show(games, offset, total);
    });
  }

  /**
   * @param {Listed[]} games
   * @param {number} offset
   * @param {number} total
   */
  show(games, offset, total) {
    this.#offset = offset;
    this.#rows.replaceChildren(...games.map((game) => this.#row(game)));
    this.#table.hidden = games.length === 0;
    this.#range.textContent = games.length
      ? `${offset + 1}–${offset + games.length} of ${total}`
      : "No games yet";
    this.#newer.disabled = offset === 0;
    this.#older.disabled = offset + PAGE >= total;
  }

  /** @param {Listed} game */
  #row(game) {
    const actions = box(
      "row",
      button("Replay", () => this.#errors.watch(() => this.replay(game))),
    );
    if (game.result === "unfinished")
      actions.prepend(button("Watch", () => this.#errors.watch(() => this.watch(game.id))));
    return el(
      "tr",
      {},
      el(
        "td",
        { className: "player" },
        el("span", {}, game.player),
        hint(`${game.size.join("×")}, diff. ${game.difficulty}`),
      ),
      el("td", { title: "The best chance to win at the start" }, percent(game.win_chance)),
      el(
        "td",
        {},
        game.result === "unfinished" ? "in play" : game.result,
        hint(`turn ${game.turns}`),
      ),
      el("td", {}, actions),
    );
  }
}
