/** The games on this server, whoever played them. */

import { oneAtATime, request } from "../common/api.js";
import { button, hint, iconButton, setEnabled, tableHead } from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { reportServer } from "../common/errors.js";
import { keepFocus } from "../common/focus.js";
import { percent } from "./odds-meter.js";

/** @typedef {{id: string, player: string, size: number[], difficulty: number, result: string, turns: number, win_chance: number}} Listed */
/** @typedef {{element: HTMLTableRowElement, result: HTMLElement, watch: HTMLButtonElement}} Row */

const PAGE = 6;
const REFRESH_MS = 2000;

export class GameList {
  #offset = 0;
  #hasFailed = false;
  /** @type {Map<string, Row>} */
  #rows = new Map();
  #body = el("tbody");
  #range = hint();
  #newer = iconButton("back", "Newer games", () => this.#turnTo(this.#offset - PAGE));
  #older = iconButton("forward", "Older games", () => this.#turnTo(this.#offset + PAGE));
  #table = el("table", { className: "games" }, tableHead("Game", "Odds", "Result", ""), this.#body);
  element = box(
    "stack",
    box("row centred spread", this.#range, box("row", this.#newer, this.#older)),
    this.#table,
  );
  refresh = oneAtATime(() => this.#load());

  /**
   * @param {(id: string) => void} watch
   * @param {(game: Listed) => void} replay
   */
  constructor(watch, replay) {
    this.watch = watch;
    this.replay = replay;
  }

  async keepFresh() {
    for (;;) {
      if (!document.hidden && !this.#table.matches(":active")) await this.refresh();
      await new Promise((resume) => setTimeout(resume, REFRESH_MS));
    }
  }

  /** @param {number} offset */
  #turnTo(offset) {
    this.#offset = Math.max(0, offset);
    this.refresh();
  }

  async #load() {
    if (!this.element.isConnected) return;
    const offset = this.#offset;
    try {
      const { total, games } = await request(`/api/games?limit=${PAGE}&offset=${offset}`);
      this.show(games, offset, total);
      this.#setFailed(false);
    } catch (error) {
      this.#setFailed(true);
      // No one asked for this, so it neither scrolls the page nor interrupts a screen reader.
      this.#range.textContent = `Out of date: ${error instanceof Error ? error.message : error}`;
    }
  }

  /**
   * Only a change is reported, or each poll would take away an error before it was read.
   * @param {boolean} hasFailed
   */
  #setFailed(hasFailed) {
    if (hasFailed !== this.#hasFailed) reportServer(hasFailed ? "down" : "up");
    this.#hasFailed = hasFailed;
  }

  /**
   * A row stays while its game does, and so keeps the focus.
   * @param {Listed[]} games
   * @param {number} offset
   * @param {number} total
   */
  show(games, offset, total) {
    for (const [id, { element }] of this.#rows) {
      if (games.some((game) => game.id === id)) continue;
      keepFocus(element);
      element.remove();
      this.#rows.delete(id);
    }
    games.forEach((game, place) => {
      const row = this.#rows.get(game.id) ?? this.#addRow(game, place);
      const isOver = game.result !== "unfinished";
      row.result.replaceChildren(isOver ? game.result : "in play", hint(`turn ${game.turns}`));
      if (isOver) keepFocus(row.watch);
      row.watch.hidden = isOver;
    });
    this.#table.hidden = games.length === 0;
    this.#range.textContent = games.length
      ? `${offset + 1}–${offset + games.length} of ${total}`
      : "No games yet";
    setEnabled(this.#newer, offset > 0);
    setEnabled(this.#older, offset + PAGE < total);
  }

  /**
   * @param {Listed} game
   * @param {number} place
   */
  #addRow(game, place) {
    const result = el("td");
    const watch = button("Watch", () => this.watch(game.id));
    const replay = button("Replay", () => this.replay(game));
    const element = el(
      "tr",
      {},
      el(
        "td",
        { className: "player" },
        el("span", {}, game.player),
        hint(`${game.size.join("×")}, diff. ${game.difficulty}`),
        el("code", {}, game.id),
      ),
      el("td", { title: "The best chance to win at the start" }, percent(game.win_chance)),
      result,
      el("td", {}, box("row", watch, replay)),
    );
    const row = { element, result, watch };
    this.#rows.set(game.id, row);
    this.#body.insertBefore(element, this.#body.rows[place] ?? null);
    return row;
  }
}
