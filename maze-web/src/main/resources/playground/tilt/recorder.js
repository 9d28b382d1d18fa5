/**
 * Records events while a clock runs. The engine still moves the ball: each key asks it anew.
 * Recording begins after the last event and the end time, at five simulated seconds per real
 * second.
 */
import { button, hint, isTouch, setEnabled } from "../common/controls.js";
import { box } from "../common/dom.js";
import { keepFocus } from "../common/focus.js";
import { onArrowKeys, pad } from "../common/pad.js";

/** @import { BallView } from "../common/ball-view.js" */
/** @import { Draft } from "../common/draft.js" */
/** @import { TiltDraft } from "./main.js" */

const SECONDS_PER_SECOND = 5;
const LATEST_TIME = 10n ** 18n;

/** Recording needs this many seconds before the latest time. */
const ROOM = 10n ** 6n;

export class Recorder {
  isOn = false;
  /** @type {bigint | null} */
  #horizon = null;
  #firstSecond = 0n;
  #began = 0;
  #isChanging = false;
  #hasRecorded = false;
  /** The second at which the ball was last seen. */
  #seen = 0n;
  #begin = button(isTouch() ? "Record" : "Record with the arrow keys", () => this.#start());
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
    button("Stop recording", () => this.#stop(), "primary"),
    hint(isTouch() ? "" : "Space lays the board flat. Esc stops."),
  );
  #note = Object.assign(hint(), { role: "status" });
  /** What the last recording did to the end time, until the next change. */
  #remark = "";
  #oldEnd = "";
  element = box("row centred", this.#begin, this.#note);

  /**
   * @param {Draft<TiltDraft>} draft
   * @param {BallView} view
   * @param {() => void} onSwitch is told when a recording starts or stops
   */
  constructor(draft, view, onSwitch) {
    this.draft = draft;
    this.view = view;
    this.onSwitch = onSwitch;
    this.#setOn(false);
    onArrowKeys(
      () => this.isOn,
      (way) => this.#record(way),
    );
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.#stop());
    // The end time in the draft is that of the last key, which would cut the last roll short.
    window.addEventListener("pagehide", () => this.#stop());
    // Any other change, such as a new example, ends the recording and stands as it is.
    draft.onChange(() => {
      if (this.#isChanging) return;
      this.#remark = "";
      this.#setOn(false);
    });
  }

  /** @param {bigint | null} horizon the first time after the events and the end, or null while the problem is not valid */
  setHorizon(horizon) {
    this.#horizon = horizon;
    this.#setOn(this.isOn && horizon !== null);
  }

  /** While it records, the engine is asked how the ball would go on. */
  overrides() {
    return this.isOn ? { end_time: String(LATEST_TIME) } : {};
  }

  #start() {
    this.#hasRecorded = false;
    this.#oldEnd = this.draft.value.end_time;
    // With no events there is nothing to go on from.
    this.#firstSecond = this.draft.value.events.length ? (this.#horizon ?? 0n) : 0n;
    this.#began = performance.now();
    this.#setOn(true);
    this.view.board.surface.focus();
    this.onSwitch();
    this.#animate();
  }

  #stop() {
    if (!this.isOn) return;
    if (this.#hasRecorded)
      this.#remark = `The recording moved the end time from ${this.#oldEnd} to ${this.#seen}. Undo takes it back.`;
    this.#setOn(false);
    if (this.#hasRecorded) this.#change({ end_time: String(this.#seen) });
    this.onSwitch();
  }

  /** @param {string} state */
  #record(state) {
    const time = String(this.#nextSecond());
    // A second holds one event, and a key that is held down says nothing new.
    const events = this.draft.value.events.filter(([at]) => at !== time);
    if (events.at(-1)?.[1] !== state) events.push([time, state]);
    this.#hasRecorded = true;
    this.#change({ events, end_time: String(this.#nextSecond() + 1n) });
  }

  /** @param {Partial<TiltDraft>} changes */
  #change(changes) {
    this.#isChanging = true;
    this.draft.change(changes, `recording ${this.#began}`);
    this.#isChanging = false;
  }

  #elapsed() {
    return ((performance.now() - this.#began) / 1000) * SECONDS_PER_SECOND;
  }

  #nextSecond() {
    return this.#firstSecond + BigInt(Math.ceil(this.#elapsed()));
  }

  #animate() {
    if (!this.isOn) return;
    const elapsed = this.#elapsed();
    const fraction = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : elapsed % 1;
    this.#seen = this.#firstSecond + BigInt(Math.round(Math.floor(elapsed) + fraction));
    this.view.show(
      this.view.track.atTime(this.#firstSecond + BigInt(Math.floor(elapsed)), fraction),
    );
    requestAnimationFrame(() => this.#animate());
  }

  /** Returns why a valid problem cannot be recorded, or nothing. */
  #obstacle() {
    if (this.draft.kind !== "tilt") return "Recording needs one ball, no holes and no period.";
    const isLate = (this.#horizon ?? 0n) > LATEST_TIME - ROOM && this.draft.value.events.length > 0;
    return isLate
      ? "A recording goes on after the last event and the end time, and no time is left before 10^18."
      : "";
  }

  /** @param {boolean} on */
  #setOn(on) {
    this.isOn = on;
    const obstacle = this.#obstacle();
    setEnabled(this.#begin, !on && this.#horizon !== null && !obstacle);
    this.#note.textContent = obstacle || this.#remark;
    if (!on) keepFocus(this.steering);
    this.steering.hidden = !on;
    this.view.setLive(on);
  }
}
