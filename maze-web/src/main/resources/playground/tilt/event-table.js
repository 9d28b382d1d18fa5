/** The events as a table to edit, a page at a time. */
import { button, choice, hint, iconButton, tableHead } from "../common/controls.js";
import { box, el } from "../common/dom.js";

/** @typedef {[time: string, state: string]} TiltEvent */

const PAGE = 8;
const STATES = ["up", "down", "left", "right", "flat"];

export class EventTable {
  /** @type {TiltEvent[]} */
  #events = [];
  #first = 0;
  #current = -1;
  #rows = el("tbody");
  #range = hint();
  #earlier = iconButton("back", "Earlier events", () => this.turnTo(this.#first - PAGE));
  #later = iconButton("forward", "Later events", () => this.turnTo(this.#first + PAGE));
  #add = button("Add", () => this.#insertAfter(this.#events.length - 1));

  /** @param {(events: TiltEvent[], gesture?: string) => void} onEdit */
  constructor(onEdit) {
    this.onEdit = onEdit;
    this.element = box(
      "stack",
      el("table", { className: "events" }, tableHead("No.", "Time", "State", ""), this.#rows),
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
    this.#rows.addEventListener("keydown", (event) => {
      const row = event.target instanceof Element && event.target.closest("tr");
      if (row && event.key === "Enter" && event.target instanceof HTMLInputElement)
        this.#insertAfter(this.#first + row.sectionRowIndex);
    });
    this.#render();
  }

  /** @param {TiltEvent[]} events */
  setEvents(events) {
    // What was just typed here is on show already, and drawing it again would take the focus.
    if (events === this.#events) return;
    this.#events = events;
    this.#first = this.#pageOf(this.#first);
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
    [...this.#rows.rows].forEach(
      (row, at) => (row.ariaCurrent = String(this.#first + at === index)),
    );
  }

  /** @param {number} index */
  #pageOf(index) {
    return Math.floor(Math.max(0, Math.min(index, this.#events.length - 1)) / PAGE) * PAGE;
  }

  /** @param {number} index */
  #insertAfter(index) {
    const before = this.#events[index]?.[0] ?? "-1";
    /** @type {TiltEvent} */
    const added = [/^-?\d+$/.test(before) ? String(BigInt(before) + 1n) : "", "flat"];
    this.onEdit(this.#events.toSpliced(index + 1, 0, added));
    this.turnTo(index + 1);
    const input = this.#rows.rows[index + 1 - this.#first].querySelector("input");
    input?.focus();
    input?.select();
  }

  #render() {
    const page = this.#events.slice(this.#first, this.#first + PAGE);
    this.#rows.replaceChildren(...page.map((event, at) => this.#row(event, this.#first + at)));
    const count = this.#events.length;
    this.#range.textContent = count
      ? `${this.#first + 1}–${this.#first + page.length} of ${count.toLocaleString("en")}`
      : "No events";
    this.#earlier.disabled = this.#first === 0;
    this.#later.disabled = this.#first + PAGE >= count;
    this.highlight(this.#current, false);
  }

  /**
   * @param {TiltEvent} event
   * @param {number} index
   */
  #row(event, index) {
    const time = el("input", {
      name: `events.${index}`,
      value: event[0],
      autocomplete: "off",
      ariaLabel: `Time of event ${index + 1}`,
    });
    const state = Object.assign(choice("state", STATES, event[1]), {
      ariaLabel: `State of event ${index + 1}`,
    });
    time.oninput = state.oninput = () => {
      this.#events = this.#events.with(index, [time.value, state.value]);
      this.onEdit(this.#events, time.name);
    };
    const remove = iconButton(
      "remove",
      `Remove event ${index + 1}`,
      () => {
        this.onEdit(this.#events.toSpliced(index, 1));
        (this.#rows.rows[index - this.#first]?.querySelector("button") ?? this.#add).focus();
      },
      "quiet",
    );
    return el(
      "tr",
      {},
      el("th", { scope: "row", className: "hint" }, String(index + 1)),
      ...[time, state, remove].map((control) => el("td", {}, control)),
    );
  }
}
