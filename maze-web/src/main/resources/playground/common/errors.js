/** Shows an error beside the field that it is about. */
import { Refusal } from "./api.js";
import { el } from "./dom.js";

let shown = 0;

/** Keeps one error on the page for one kind of action. */
export class ErrorSlot {
  #note = el("p", { className: "error", role: "alert", id: `error-${++shown}` });
  /** @type {Element | null} */
  #control = null;

  /**
   * @param {Element} home where an error goes that names no field
   * @param {Element} [scope] where the fields are
   */
  constructor(home, scope = home) {
    this.home = home;
    this.scope = scope;
  }

  clear() {
    this.#note.remove();
    this.#control?.removeAttribute("aria-invalid");
    this.#control?.removeAttribute("aria-describedby");
  }

  /** @param {unknown} error */
  show(error) {
    if (!(error instanceof Refusal)) throw error;
    this.clear();
    this.#note.textContent = error.message;
    this.#control = error.field
      ? this.scope.querySelector(`[name="${CSS.escape(error.field)}"]`)
      : null;
    this.#control?.setAttribute("aria-invalid", "true");
    this.#control?.setAttribute("aria-describedby", this.#note.id);
    const anchor = this.#control?.closest(".field, table");
    if (anchor) anchor.after(this.#note);
    else this.home.append(this.#note);
  }

  /**
   * Runs the action, and shows its refusal or takes the last one away.
   * @param {() => Promise<unknown>} action
   * @returns {Promise<boolean>} whether it went well
   */
  async watch(action) {
    try {
      await action();
      this.clear();
      return true;
    } catch (error) {
      this.show(error);
      return false;
    }
  }
}
