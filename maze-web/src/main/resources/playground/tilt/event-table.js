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
    const added = [oneAfter(before), "flat"];
    this.onEdit(this.#events.toSpliced(index + 1, 0, added));
    this.turnTo(index + 1);
    const input = this.#rows.rows[index + 1 - this.#first].querySelector("input");
    input?.focus();
    input?.select();
  }

  #render() {
    const page = this.#events.slice(this.#first, this.#first + PAGE);
    // Rows are filled anew and not made anew, which keeps the focus, and keeps scrubbing smooth.
    while (this.#rows.rows.length > page.length) this.#rows.deleteRow(-1);
    while (this.#rows.rows.length < page.length)
      this.#rows.append(this.#row(this.#rows.rows.length));
    page.forEach((event, at) => fill(this.#rows.rows[at], event, this.#first + at));
    const count = this.#events.length;
    this.#range.textContent = count
      ? `${this.#first + 1}–${this.#first + page.length} of ${count.toLocaleString("en")}`
      : "No events";
    this.#earlier.ariaDisabled = String(this.#first === 0);
    this.#later.ariaDisabled = String(this.#first + PAGE >= count);
    this.highlight(this.#current, false);
  }

  /** @param {number} place on the page */
  #row(place) {
    const time = el("input", { autocomplete: "off" });
    const state = choice("state", STATES);
    time.oninput = state.oninput = () => {
      this.#events = this.#events.with(this.#first + place, [time.value, state.value]);
      this.onEdit(this.#events, time.name);
    };
    const remove = iconButton(
      "remove",
      "Remove",
      () => {
        this.onEdit(this.#events.toSpliced(this.#first + place, 1));
        if (!remove.isConnected) this.#add.focus();
      },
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
  if (input.getAttribute("name") !== `events.${index}`) input.removeAttribute("aria-invalid");
  row.cells[0].textContent = String(index + 1);
  Object.assign(input, {
    name: `events.${index}`,
    value: time,
    ariaLabel: `Time of event ${index + 1}`,
  });
  Object.assign(select, { value: state, ariaLabel: `State of event ${index + 1}` });
  remove.ariaLabel = `Remove event ${index + 1}`;
}

/**
 * Suggests a time for a new row. It leaves the rarer ways to write a number to the engine.
 * @param {string} time
 */
function oneAfter(time) {
  const [, digits, zeros] = /^(-?\d+)(?:e\+?(\d\d?))?$/i.exec(time.trim()) ?? [];
  return digits ? String(BigInt(digits) * 10n ** BigInt(zeros ?? 0) + 1n) : "";
}
