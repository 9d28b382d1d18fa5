/** Shows an error where the user is looking: at its field, or at the foot of the window. */

import { Refusal, Unavailable } from "./api.js";
import { button, removeButton } from "./controls.js";
import { el, find } from "./dom.js";
import { keepFocus } from "./focus.js";
import { Outdated } from "./latest.js";

const SLOW_MS = 4000;
const RETRY_MS = 3000;

/** The place for what belongs to no field. It stays in view however the page is scrolled. */
export const notices = find("#notices", HTMLElement);

let slots = 0;

/** Tells the page's messages about the server that it is "down" or "up", so that none outlasts its cause. */
export const server = new EventTarget();

/** @param {"down" | "up"} state what a request has just shown the server to be */
export function reportServer(state) {
  server.dispatchEvent(new Event(state));
}

/** An answer is still on its way, so the answers to other requests do not outdate this. */
class Slow extends Unavailable {}

/** Keeps one error on the page for one kind of action. */
export class ErrorSlot {
  #text = el("span", { role: "alert", id: `error-${++slots}` });
  #retry = () => {};
  #again = button("Try again", () => this.#retry());
  #close = removeButton("Close the message", () => this.clear(), "quiet");
  #note = el("p", { className: "error" }, this.#text, this.#again, this.#close);
  /** Holds the note where its field is in a table. */
  #row = el("tr", { className: "error-row" }, el("td", { colSpan: 4 }));
  /** @type {Refusal | null} */
  #error = null;
  /** @type {Element | null} */
  #control = null;
  #isAtHome = false;
  /** A button's last try is over, but work that the page still needs goes on when the server is back. */
  #isNeeded = false;

  /**
   * @param {Element} home where an error goes that names no field
   * @param {Element} [scope] where the fields are
   */
  constructor(home, scope = home) {
    this.home = home;
    this.scope = scope;
    server.addEventListener("up", () => {
      if (!(this.#error instanceof Unavailable) || this.#error instanceof Slow) return;
      if (this.#isNeeded) this.#retry();
      else this.clear();
    });
  }

  clear() {
    keepFocus(this.#note);
    this.#error = null;
    this.#note.remove();
    this.#row.remove();
    this.#mark(null);
  }

  /**
   * @param {unknown} error
   * @param {{retry?: () => unknown, atHome?: boolean, isNeeded?: boolean}} [how] `atHome` marks the
   *   field and leaves the page where it is, and `isNeeded` retries as soon as the server is back
   */
  show(error, { retry, atHome = false, isNeeded = false } = {}) {
    if (error instanceof Outdated) return void (this.#error instanceof Slow && this.clear());
    if (!(error instanceof Refusal)) throw error;
    const isNews = error.message !== this.#error?.message;
    this.#error = error;
    this.#isAtHome = atHome;
    this.#isNeeded = isNeeded;
    if (error instanceof Unavailable) reportServer("down");
    else if (error.status) reportServer("up");
    this.#retry = retry ?? this.#retry;
    const canRetry = retry !== undefined && error instanceof Unavailable;
    if (!canRetry) keepFocus(this.#again);
    this.#again.hidden = !canRetry;
    this.place();
    // The same error after another try is neither announced nor scrolled to again.
    if (!isNews) return;
    this.#text.textContent = error.message;
    if (this.#note.parentElement !== notices) this.#note.scrollIntoView({ block: "nearest" });
  }

  /** Puts the error beside its field, which a table that has turned its page may have moved. */
  place() {
    if (!this.#error) return;
    const controls = [this.#error.field, this.#error.otherField].flatMap(
      (name) => this.scope.querySelector(`[name="${CSS.escape(name)}"]`) ?? [],
    );
    this.#mark(controls.find((each) => each === document.activeElement) ?? controls[0] ?? null);
    const anchor = this.#isAtHome ? null : this.#control?.closest(".field, tr");
    this.#control?.closest("details")?.toggleAttribute("open", true);
    if (anchor instanceof HTMLTableRowElement) {
      if (!this.#row.contains(this.#note)) this.#row.cells[0].append(this.#note);
      if (anchor.nextElementSibling !== this.#row) anchor.after(this.#row);
    } else {
      if (anchor && anchor.nextElementSibling !== this.#note) anchor.after(this.#note);
      if (!anchor && this.#note.parentElement !== this.home) this.home.append(this.#note);
      this.#row.remove();
    }
    this.#close.hidden = this.#note.parentElement !== notices;
  }

  /** @param {Element | null} control */
  #mark(control) {
    this.#control?.removeAttribute("aria-invalid");
    this.#control?.removeAttribute("aria-describedby");
    this.#control = control;
    control?.setAttribute("aria-invalid", "true");
    control?.setAttribute("aria-describedby", this.#text.id);
  }

  /**
   * Says so if the answer is long in coming.
   * @template T
   * @param {Promise<T>} answer
   * @param {() => unknown} [retry]
   */
  waitFor(answer, retry) {
    const slow = new Slow("the server is slow to answer; still waiting");
    const timer = setTimeout(() => this.show(slow, { retry }), SLOW_MS);
    return answer.finally(() => clearTimeout(timer));
  }

  /**
   * Runs a button's action, and shows its refusal or takes the last one away.
   * @param {() => Promise<unknown>} action
   * @param {boolean} isQuick false for a long action that shows its own progress
   */
  async watch(action, isQuick = true) {
    try {
      await (isQuick ? this.waitFor(action()) : action());
      this.clear();
      reportServer("up");
    } catch (error) {
      this.show(error, { retry: () => this.watch(action, isQuick) });
    }
  }

  /**
   * Runs work that the page needs and no button asked for. Its success alone says nothing of the
   * server, since it may have had nothing to ask, or have asked a proxy whose upstream is still down.
   * @param {() => Promise<boolean | void>} work returns true if it has found the server to be up
   * @param {() => unknown} retry
   */
  async attend(work, retry) {
    try {
      const isUp = await this.waitFor(work());
      this.clear();
      if (isUp) reportServer("up");
    } catch (error) {
      this.show(error, { retry, isNeeded: true });
    }
  }

  /**
   * Repeats an action that changes nothing until the server is there for it. Any other refusal
   * is the caller's to handle.
   * @template T
   * @param {() => Promise<T>} action
   * @returns {Promise<T>}
   */
  async persist(action) {
    for (let hasFailed = false; ; hasFailed = true) {
      try {
        const answer = await this.waitFor(action());
        this.clear();
        if (hasFailed) reportServer("up");
        return answer;
      } catch (error) {
        if (!(error instanceof Unavailable)) throw error;
        await new Promise((resume) => {
          this.show(error, { retry: () => resume(null), isNeeded: true });
          setTimeout(resume, RETRY_MS);
        });
      }
    }
  }
}
