/** Play, pause, step and scrub over a number of ticks. */
import { choice, iconButton, setIcon } from "./controls.js";
import { box, el } from "./dom.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The places of a slider whose scale is logarithmic. */
const STOPS = 1000;

export class Transport {
  tick = 0;
  #pace = 1;
  /** The tick at each place of the slider, or null if each tick has a place. @type {number[] | null} */
  #stops = null;
  #length = 0;
  #frame = 0;
  #subject;
  #play;
  #speed = choice(
    "speed",
    [
      ["2", "Slow"],
      ["7", "Normal"],
      ["30", "Fast"],
      ["600", "Very fast"],
    ],
    "7",
  );

  slider = el("input", {
    type: "range",
    max: "0",
    oninput: () => this.seek(this.#stops?.[this.slider.valueAsNumber] ?? this.slider.valueAsNumber),
  });

  /**
   * @param {(tick: number) => void} onMove
   * @param {string} subject ends each control's name, where a page has two sets of them
   * @param {Node[]} above what goes above the slider
   */
  constructor(onMove, subject = "", ...above) {
    this.onMove = onMove;
    this.#subject = subject;
    this.#speed.ariaLabel = `Speed${subject}`;
    this.slider.ariaLabel = `Timeline${subject}`;
    const toggle = () => (this.isPlaying ? this.pause() : this.play());
    this.#play = iconButton("play", `Play${subject}`, toggle, "primary");
    const buttons = box(
      "row",
      iconButton("first", `To the start${subject}`, () => this.seek(0)),
      iconButton("back", `Step back${subject}`, () => this.seek(Math.ceil(this.tick) - 1)),
      this.#play,
      iconButton("forward", `Step forward${subject}`, () => this.seek(Math.floor(this.tick) + 1)),
      iconButton("last", `To the end${subject}`, () => this.seek(this.#length)),
      this.#speed,
    );
    this.element = box("stack transport", ...above, this.slider, buttons);
  }

  get isAtEnd() {
    return this.tick >= this.#length;
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  /**
   * @param {number} length
   * @param {number} tick
   * @param {{pace?: number, isLogarithmic?: boolean}} [scale] the pace multiplies the chosen speed
   */
  reset(length, tick, { pace = 1, isLogarithmic = false } = {}) {
    this.#length = length;
    this.#pace = pace;
    this.#stops = isLogarithmic && length > STOPS ? logarithmicStops(length) : null;
    this.slider.max = String(this.#stops ? STOPS : length);
    this.seek(tick);
  }

  /** @param {number} [speed] in ticks a second, in place of the chosen one */
  play(speed) {
    if (this.isPlaying) return;
    if (this.tick >= this.#length) this.tick = 0;
    setIcon(this.#play, "pause", `Pause${this.#subject}`);
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      this.#frame = requestAnimationFrame(advance);
      // After a spell in a hidden tab it goes on from where it was.
      this.#moveTo(
        this.tick +
          (Math.min(now - last, 250) / 1000) * (speed ?? this.#pace * Number(this.#speed.value)),
      );
      last = now;
      if (this.tick >= this.#length) this.pause();
    };
    this.#frame = requestAnimationFrame(advance);
  }

  pause() {
    this.seek(Math.floor(this.tick));
  }

  /** @param {number} tick */
  seek(tick) {
    if (this.isPlaying) setIcon(this.#play, "play", `Play${this.#subject}`);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#moveTo(tick);
  }

  /** @param {number} tick */
  #moveTo(tick) {
    this.tick = Math.max(0, Math.min(tick, this.#length));
    this.slider.value = String(
      this.#stops?.findLastIndex((stop) => stop <= this.tick) ?? Math.floor(this.tick),
    );
    this.onMove(reducedMotion.matches ? Math.floor(this.tick) : this.tick);
  }
}

/**
 * Returns ticks from 0 to the length, one apart at first and then ever further.
 * @param {number} length
 */
function logarithmicStops(length) {
  return Array.from({ length: STOPS + 1 }, (_, place) =>
    place === STOPS ? length : place + Math.floor((length - STOPS + 1) ** (place / STOPS)) - 1,
  );
}
