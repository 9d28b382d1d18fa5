/** A board on which the ball rolls along a track, with the controls to play it. */
import { Board } from "./board.js";
import { liveCanvas } from "./canvas.js";
import { box, el } from "./dom.js";
import { keepFocus } from "./focus.js";
import { cellText } from "./maze.js";
import { restOf, stepsOf, Track } from "./track.js";
import { Transport } from "./transport.js";

/** @import { Moment } from "./track.js" */

/** @type {Record<string, string>} */
const OBSTACLES = { block: " against a wall", thin_wall: " against a wall", edge: " at the edge" };

export class BallView {
  board = new Board();
  track = new Track([0, 0], []);
  /** @type {(moment: Moment) => void} */
  onMoment = () => {};
  #isLive = false;
  #readout = el("p", { className: "readout" });
  #strip = liveCanvas("strip", (pen, colour) => this.#paintStrip(pen, colour));
  transport = new Transport(
    (tick) => this.#isLive || this.show(this.track.atTick(tick)),
    "",
    this.#strip.element,
  );
  element = box("stack", this.board.element, this.transport.element);

  // Below the controls, where its changing length moves none of them.
  constructor() {
    this.transport.element.append(this.#readout);
  }

  /**
   * @param {Track} track
   * @param {number} tick where to stand; Infinity for the end
   */
  setTrack(track, tick) {
    this.track = track;
    this.board.place("start", track.start);
    this.#strip.repaint();
    this.transport.element.inert = false;
    this.transport.reset(track.length, tick);
  }

  /** @param {boolean} live whether a clock outside moves the ball, in place of the controls */
  setLive(live) {
    this.#isLive = live;
    for (const part of this.transport.element.children) {
      if (part instanceof HTMLElement && part !== this.#readout) part.hidden = live;
    }
  }

  /** Takes the ball away, while there is no valid problem. */
  clear() {
    this.setTrack(new Track([0, 0], []), 0);
    this.board.place("start");
    this.board.place("ball");
    this.#readout.textContent = "There is no ball while the problem has an error.";
    keepFocus(this.transport.element);
    this.transport.element.inert = true;
  }

  /** @param {Moment} moment */
  show(moment) {
    const stretch = this.track.stretches[moment.index];
    this.board.place("ball", moment.cell);
    this.board.trace("trail", this.track.trailTo(moment));
    const isOver = !stretch || moment.time >= BigInt(stretch.end);
    this.board.surface.dataset.tilt = isOver ? "flat" : stretch.tilt;
    this.board.surface.classList.toggle("playing", this.#isLive || this.transport.isPlaying);
    const place = cellText([Math.round(moment.cell[0]), Math.round(moment.cell[1])]);
    const doing = isOver
      ? "the end"
      : moment.rolling
        ? `${stretch.tilt}, rolling`
        : `${stretch.tilt}, resting${OBSTACLES[stretch.stop] ?? ""}${this.#isLive ? "" : ` for ${restOf(stretch).toLocaleString("en")} s`}`;
    this.#readout.replaceChildren(
      el("strong", {}, `Time ${moment.time.toLocaleString("en")}`),
      ` at ${place}: ${doing}`,
    );
    this.transport.slider.ariaValueText = this.#readout.textContent;
    this.onMoment(moment);
  }

  /**
   * Rolls are bars, and the rests between them a thin line.
   * @param {CanvasRenderingContext2D} pen
   * @param {(name: string) => string} colour
   */
  #paintStrip(pen, colour) {
    const { width, height } = pen.canvas;
    const scale = width / Math.max(1, this.track.length);
    pen.fillStyle = colour("edge");
    pen.fillRect(0, height * 0.45, width, height * 0.1);
    pen.fillStyle = colour("ball");
    pen.beginPath();
    this.track.stretches.forEach((stretch, index) =>
      pen.rect(this.track.firstTicks[index] * scale, 0, stepsOf(stretch) * scale * 0.97, height),
    );
    pen.fill();
  }
}
