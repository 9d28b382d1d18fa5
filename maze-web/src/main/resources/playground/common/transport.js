/** Play, pause, step and scrub over a number of ticks. */
import { choice, iconButton, setIcon } from "./controls.js";
import { box, el } from "./dom.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Transport {
  tick = 0;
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
    oninput: () => this.#jump(this.slider.valueAsNumber),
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
      iconButton("first", `To the start${subject}`, () => this.#jump(0)),
      iconButton("back", `Step back${subject}`, () => this.#jump(Math.ceil(this.tick) - 1)),
      this.#play,
      iconButton("forward", `Step forward${subject}`, () => this.#jump(Math.floor(this.tick) + 1)),
      iconButton("last", `To the end${subject}`, () => this.#jump(this.#length)),
      this.#speed,
    );
    this.element = box("stack transport", ...above, this.slider, buttons);
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  /**
   * @param {number} length
   * @param {number} tick
   */
  reset(length, tick) {
    this.#length = length;
    this.slider.max = String(length);
    this.#jump(tick);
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
        this.tick + (Math.min(now - last, 250) / 1000) * (speed ?? Number(this.#speed.value)),
      );
      last = now;
      if (this.tick >= this.#length) this.pause();
    };
    this.#frame = requestAnimationFrame(advance);
  }

  pause() {
    this.#jump(Math.floor(this.tick));
  }

  /** @param {number} tick */
  #jump(tick) {
    if (this.isPlaying) setIcon(this.#play, "play", `Play${this.#subject}`);
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#moveTo(tick);
  }

  /** @param {number} tick */
  #moveTo(tick) {
    this.tick = Math.max(0, Math.min(tick, this.#length));
    this.slider.value = String(Math.floor(this.tick));
    this.onMove(reducedMotion.matches ? Math.floor(this.tick) : this.tick);
  }
}
