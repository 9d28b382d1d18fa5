/** A board on which one ball rolls along a track, or many tilt by tilt, with the controls to play it. */
import { Board } from "./board.js";
import { liveCanvas } from "./canvas.js";
import { Crowd, piecesAt } from "./crowd.js";
import { box, el } from "./dom.js";
import { keepFocus } from "./focus.js";
import { cellText } from "./maze.js";
import { restOf, stepsOf, Track } from "./track.js";
import { Transport } from "./transport.js";

/** @import { Roll } from "./crowd.js" */
/** @import { Moment } from "./track.js" */

/** @type {Record<string, string>} */
const OBSTACLES = { block: " against a wall", thin_wall: " against a wall", edge: " at the edge" };

/** A whole tilt takes as long as four cells of a single ball's roll. */
const CROWD_PACE = 0.25;

export class BallView {
  board = new Board();
  track = new Track([0, 0], []);
  /** @type {(moment: Moment) => void} */
  onMoment = () => {};
  /** @type {(roll: Roll) => void} */
  onRoll = () => {};
  #isLive = false;
  /** @type {Crowd | null} */
  #crowd = null;
  #readout = el("p", { className: "readout" });
  #strip = liveCanvas("strip", (pen, colour) => this.#paintStrip(pen, colour));
  transport = new Transport(
    (tick) =>
      this.#crowd ? this.#crowd.show(tick) : this.#isLive || this.show(this.track.atTick(tick)),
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
    this.#setCrowd(null);
    this.track = track;
    this.board.place("start", track.start);
    this.board.place("hole");
    this.board.place("blocker");
    this.#strip.repaint();
    this.transport.reset(track.length, tick);
  }

  /**
   * @param {number} tilts
   * @param {(number: number) => Promise<Roll>} source gives each tilt, and after the last the end
   * @param {number} tick where to stand; Infinity for the end
   */
  setRolls(tilts, source, tick) {
    this.#setCrowd(new Crowd(source, (roll, share) => this.#showRoll(roll, share)));
    this.board.place("start");
    this.board.trace("trail", []);
    this.transport.reset(tilts, tick, { pace: CROWD_PACE, isLogarithmic: true });
  }

  /** @param {Crowd | null} crowd */
  #setCrowd(crowd) {
    this.#crowd?.close();
    this.#crowd = crowd;
    this.#strip.element.hidden = this.#isLive || crowd !== null;
    this.transport.element.inert = false;
  }

  /** @param {boolean} live whether a clock outside moves the ball, in place of the controls */
  setLive(live) {
    this.#isLive = live;
    for (const part of this.transport.element.children) {
      if (part instanceof HTMLElement && part !== this.#readout) part.hidden = live;
    }
    if (this.#crowd) this.#strip.element.hidden = true;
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
    const place = cellText([Math.round(moment.cell[0]), Math.round(moment.cell[1])]);
    const doing = isOver
      ? "the end"
      : moment.rolling
        ? `${stretch.tilt}, rolling`
        : `${stretch.tilt}, resting${OBSTACLES[stretch.stop] ?? ""}${this.#isLive ? "" : ` for ${restOf(stretch).toLocaleString("en")} s`}`;
    const heading = `Time ${moment.time.toLocaleString("en")}`;
    this.#tell(isOver ? "flat" : stretch.tilt, heading, ` at ${place}: ${doing}`);
    this.onMoment(moment);
  }

  /**
   * @param {Roll} roll
   * @param {number} share
   */
  #showRoll(roll, share) {
    const { balls, blockers } = piecesAt(roll, share);
    this.board.place("hole", ...roll.holes);
    this.board.place("blocker", ...blockers);
    this.board.place("ball", ...balls);
    this.#tell(roll.tilt, roll.heading, roll.detail);
    this.onRoll(roll);
  }

  /**
   * @param {string} tilt
   * @param {string} heading
   * @param {string} detail
   */
  #tell(tilt, heading, detail) {
    this.board.surface.dataset.tilt = tilt;
    this.board.surface.classList.toggle("playing", this.#isLive || this.transport.isPlaying);
    if (this.#readout.textContent === heading + detail) return;
    this.#readout.replaceChildren(el("strong", {}, heading), detail);
    this.transport.slider.ariaValueText = heading + detail;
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
