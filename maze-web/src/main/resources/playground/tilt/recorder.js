/** Records events while a clock runs. The engine still moves the ball: each key asks it anew. */
import { button, hint } from "../common/controls.js";
import { box } from "../common/dom.js";
import { onArrowKeys, pad } from "../common/pad.js";

/** @import { BallView } from "../common/ball-view.js" */
/** @import { Draft } from "../common/draft.js" */
/** @import { TiltDraft } from "./main.js" */

const SECONDS_PER_SECOND = 5;

/** Until recording stops, the end time lies beyond the longest roll. */
const LOOK_AHEAD = 100_000n;

export class Recorder {
  isOn = false;
  /** The time at which a recording would begin, or null while the problem is not valid. @type {bigint | null} */
  horizon = null;
  #firstSecond = 0n;
  #began = 0;
  #begin = button("Record with the arrow keys", () => this.#start());
  steering = box(
    "row centred",
    pad(
      {
        up: "Tilt up",
        down: "Tilt down",
        left: "Tilt left",
        right: "Tilt right",
        flat: "Lay flat",
      },
      (way) => this.#record(way),
    ),
    button("Stop recording", () => this.stop(), "primary"),
    hint("Space lays the board flat. Esc stops."),
  );
  element = box("row", this.#begin);

  /**
   * @param {Draft<TiltDraft>} draft
   * @param {BallView} view
   * @param {() => void} onStart
   */
  constructor(draft, view, onStart) {
    this.draft = draft;
    this.view = view;
    this.onStart = onStart;
    this.#show();
    onArrowKeys(
      () => this.isOn,
      (way) => this.#record(way),
    );
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.stop());
  }

  #start() {
    if (this.horizon === null) return;
    this.onStart();
    this.isOn = true;
    // With no events there is nothing to go on from.
    this.#firstSecond = this.draft.value.events.length ? this.horizon : 0n;
    this.#began = performance.now();
    this.#show();
    this.view.board.surface.focus();
    this.draft.change({ end_time: String(this.#firstSecond + LOOK_AHEAD) }, this.#gesture);
    this.#animate();
  }

  stop() {
    if (!this.isOn) return;
    this.isOn = false;
    this.#show();
    this.#begin.focus({ preventScroll: true });
    this.draft.change({ end_time: String(this.#nextSecond() + 1n) }, this.#gesture);
  }

  get #gesture() {
    return `recording ${this.#began}`;
  }

  #elapsed() {
    return ((performance.now() - this.#began) / 1000) * SECONDS_PER_SECOND;
  }

  #nextSecond() {
    return this.#firstSecond + BigInt(Math.ceil(this.#elapsed()));
  }

  /** @param {string} state */
  #record(state) {
    const time = this.#nextSecond();
    // A second holds one event, and a key that is held down says nothing new.
    const events = this.draft.value.events.filter(([at]) => at !== String(time));
    if (events.at(-1)?.[1] !== state) events.push([String(time), state]);
    this.draft.change({ events, end_time: String(time + LOOK_AHEAD) }, this.#gesture);
  }

  #animate() {
    if (!this.isOn) return;
    const elapsed = this.#elapsed();
    const fraction = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : elapsed % 1;
    this.view.show(
      this.view.track.atTime(this.#firstSecond + BigInt(Math.floor(elapsed)), fraction),
    );
    requestAnimationFrame(() => this.#animate());
  }

  #show() {
    this.#begin.disabled = this.isOn;
    this.steering.hidden = !this.isOn;
    this.view.setLive(this.isOn);
  }
}
