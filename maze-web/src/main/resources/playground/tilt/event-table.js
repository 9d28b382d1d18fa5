/** The events as a table to edit, a page at a time. */
import {
  button,
  choice,
  hint,
  iconButton,
  removeButton,
  setEnabled,
  tableHead,
} from "../common/controls.js";
import { box, el } from "../common/dom.js";
import { gestureOf } from "../common/draft.js";
import { ErrorSlot } from "../common/errors.js";
import { Latest } from "../common/latest.js";

/** @typedef {[time: string, state: string]} TiltEvent */

const PAGE = 8;
const STATES = ["up", "down", "left", "right", "flat"];

export class EventTable {
  /** @type {TiltEvent[]} */
  #events = [];
  #first = 0;
  #current = -1;
  /** @type {HTMLTableRowElement[]} */
  #rows = [];
  #body = el("tbody");
  /** Is told when the rows show other events. */
  onRender = () => {};
  #range = hint();
  #earlier = iconButton("back", "Earlier events", () => this.turnTo(this.#first - PAGE));
  #later = iconButton("forward", "Later events", () => this.turnTo(this.#first + PAGE));
  #add = button("Add", () => this.#addAfter(this.#events.length - 1));
  #readings = new Latest();
  #errors;

  /**
   * @param {(events: TiltEvent[], gesture?: string) => void} onEdit
   * @param {(typed: string[]) => Promise<string[]>} readTimes returns times as plain digits
   */
  constructor(onEdit, readTimes) {
    this.readTimes = readTimes;
    this.onEdit = onEdit;
    this.element = box(
      "stack",
      el("table", { className: "events" }, tableHead("No.", "Time", "State", ""), this.#body),
      box(
        "row centred spread",
        box(
          "row",
          this.#add,
          button("Clear", () => onEdit([])),
        ),
        box("row centred", this.#range, this.#earlier, this.#later),
      ),
    );
    this.#errors = new ErrorSlot(this.element);
    this.#render();
  }

  /** @param {TiltEvent[]} events */
  setEvents(events) {
    if (events === this.#events) return;
    this.#readings.outdate();
    this.#errors.clear();
    const old = this.#events;
    this.#events = events;
    // An undo may change an event on another page, which is then the one to show.
    const longer = events.length < old.length ? old : events;
    const changed = longer.findIndex((_, at) => String(events[at]) !== String(old[at]));
    const isEdit = Math.abs(events.length - old.length) <= 1 && changed >= 0;
    this.#first = this.#pageOf(isEdit ? changed : this.#first);
    this.#render();
  }

  /** @param {number} index an event to bring into view */
  turnTo(index) {
    if (this.#pageOf(index) === this.#first) return;
    this.#first = this.#pageOf(index);
    this.#render();
  }

  /**
   * @param {number} index the event that holds now
   * @param {boolean} follow whether to turn to it
   */
  highlight(index, follow) {
    this.#current = index;
    if (follow) this.turnTo(index);
    this.#rows.forEach((row, at) => (row.ariaCurrent = String(this.#first + at === index)));
  }

  /** @param {number} index */
  #pageOf(index) {
    return Math.floor(Math.max(0, Math.min(index, this.#events.length - 1)) / PAGE) * PAGE;
  }

  /** @param {number} index */
  #addAfter(index) {
    this.#insertAfter(index).catch((error) => this.#errors.show(error));
  }

  /**
   * Adds an event a second later. If the next one is in the way, it goes to that.
   * @param {number} index
   */
  async #insertAfter(index) {
    const typed = [
      this.#events[index]?.[0] ?? "-1",
      ...this.#events.slice(index + 1, index + 2).map(([time]) => time),
    ];
    // Plain digits need no round trip, so keys that are typed at once reach the new row.
    const isPlain = typed.every((time) => /^-?\d+$/.test(time));
    const [time, next] = (
      isPlain ? typed : await this.#readings.replace(() => this.readTimes(typed))
    ).map(BigInt);
    if (next === undefined || time + 1n < next)
      this.onEdit(this.#events.toSpliced(index + 1, 0, [String(time + 1n), "flat"]));
    this.#goTo(index + 1);
  }

  /** @param {number} index */
  #goTo(index) {
    this.turnTo(index);
    const input = this.#rows[index - this.#first].querySelector("input");
    input?.focus();
    input?.select();
  }

  #render() {
    const page = this.#events.slice(this.#first, this.#first + PAGE);
    // Rows are filled anew and not made anew, which keeps the focus, and keeps scrubbing smooth.
    for (const row of this.#rows.splice(page.length)) {
      if (row.contains(document.activeElement)) this.#add.focus({ preventScroll: true });
      row.remove();
    }
    while (this.#rows.length < page.length)
      this.#rows.push(this.#body.appendChild(this.#row(this.#rows.length)));
    page.forEach((event, at) => fill(this.#rows[at], event, this.#first + at));
    const count = this.#events.length;
    this.#range.textContent = count
      ? `${this.#first + 1}–${this.#first + page.length} of ${count.toLocaleString("en")}`
      : "No events";
    setEnabled(this.#earlier, this.#first > 0);
    setEnabled(this.#later, this.#first + PAGE < count);
    this.highlight(this.#current, false);
    this.onRender();
  }

  /** @param {number} place on the page */
  #row(place) {
    const time = el("input", {
      autocomplete: "off",
      title: "Shift+Enter adds an event after this one",
    });
    const state = choice("state", STATES);
    time.dataset.draft = "";
    for (const control of [time, state]) {
      control.oninput = () => {
        const edited = this.#events.with(this.#first + place, [time.value, state.value]);
        this.onEdit(edited, gestureOf(control));
      };
    }
    time.onkeydown = ({ key, shiftKey }) => {
      const index = this.#first + place;
      if (key === "Enter" && shiftKey) this.#addAfter(index);
      else if (key === "Enter") this.#goTo(Math.min(index + 1, this.#events.length - 1));
    };
    const remove = removeButton(
      "Remove",
      () => this.onEdit(this.#events.toSpliced(this.#first + place, 1)),
      "quiet",
    );
    return el(
      "tr",
      {},
      el("th", { scope: "row", className: "hint" }),
      ...[time, state, remove].map((control) => el("td", {}, control)),
    );
  }
}

/**
 * @param {HTMLTableRowElement} row
 * @param {TiltEvent} event
 * @param {number} index
 */
function fill(row, [time, state], index) {
  const [input, select, remove] = row.querySelectorAll("input, select, button");

  row.cells[0].textContent = String(index + 1);
  Object.assign(input, {
    name: `events.${index}`,
    value: time,
    ariaLabel: `Time of event ${index + 1}`,
  });
  Object.assign(select, { value: state, ariaLabel: `State of event ${index + 1}` });
  remove.ariaLabel = `Remove event ${index + 1}`;
}
