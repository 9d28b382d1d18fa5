/** A game from the server's list, to play back. */
import { hint } from "../common/controls.js";
import { box } from "../common/dom.js";
import { Transport } from "../common/transport.js";

/** @import { Commentary } from "./commentary.js" */
/** @import { GameState } from "./open-games.js" */
/** @import { Position } from "./pony-api.js" */

export class ReplayedGame {
  /**
   * @param {GameState} game
   * @param {Position[]} positions
   * @param {Commentary} commentary
   */
  constructor(game, positions, commentary) {
    let shown = -1;
    this.transport = new Transport((tick) => {
      const turn = Math.floor(tick);
      if (turn === shown) return;
      shown = turn;
      game.set({ turn });
      commentary.show(positions[turn], turn, `Turn ${turn} of ${positions.length - 1}`);
    });
    this.transport.reset(positions.length - 1, game.value.turn);
    commentary.view.controls.replaceWith(this.transport.element);
    this.element = box(
      "stack",
      commentary.view.element,
      box("row", commentary.picker),
      hint("The paths are that strategy's."),
    );
  }

  close() {
    this.transport.pause();
  }
}
