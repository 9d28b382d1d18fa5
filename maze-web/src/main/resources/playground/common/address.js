/**
 * Keeps the page's address and the draft on show in step, through reloads, Back and Forward. The
 * user's own draft is at `/tilt`, a shared link at `/tilt#problem=...`, and a copy at
 * `/tilt#draft=...`, which opens only in this browser.
 */

import { engine, Refusal } from "./api.js";
import { ErrorSlot, notices } from "./errors.js";
import { Latest, Outdated } from "./latest.js";
import { fromLink, isLink } from "./link.js";
import { withBoard } from "./maze.js";
import { LINK, OWN } from "./page-state.js";

/** @import { Draft } from "./draft.js" */

const COPY = "#draft=";

export class Address {
  /** The fragment of the last link that was opened here, if there was one. */
  link = "";
  #errors = new ErrorSlot(notices);
  #latest = new Latest();

  /** @param {Draft<any>} draft */
  constructor(draft) {
    this.draft = draft;
    const { state } = draft;
    let { id, openings } = state;
    state.onChange((before) => {
      const becameCopy = id !== state.id && openings === state.openings;
      const isEdited = before.problem && before.problem !== state.value.problem;
      // A link that Share wrote no longer fits once the problem has changed.
      if (becameCopy || (isEdited && history.state?.draft)) this.#write();
      if (isEdited) this.#errors.clear();
      document.body.classList.toggle("opening", state.id === LINK && draft.isNew);
      ({ id, openings } = state);
    });
    window.addEventListener("popstate", () => this.#follow());
    // The state begins with a copy when it has found unshared work of this tab.
    if (state.id !== OWN && (history.state?.draft || location.hash === "")) this.#write();
    this.#follow();
  }

  /**
   * Shows a draft, as a new entry of the tab's history.
   * @param {string} id
   */
  go(id) {
    history.pushState(null, "", this.#urlOf(id));
    this.#follow();
  }

  /**
   * Shows a link to the draft. This entry of the tab's history still leads to the draft itself.
   * @param {string} link
   */
  showShared(link) {
    const { id } = this.draft.state;
    history.replaceState(id === LINK ? null : { draft: id }, "", link);
  }

  #follow() {
    const { hash } = location;
    const shared = history.state?.draft;
    if (!shared && isLink(hash)) return this.#openLink(hash);
    // Any other fragment is a place on the page, such as the target of "Skip to the content".
    const isPlace = !shared && hash !== "" && !hash.startsWith(COPY);
    if (isPlace) return this.#write();
    this.#latest.outdate();
    this.#errors.clear();
    const id = shared ?? (hash.startsWith(COPY) ? hash.slice(COPY.length) : OWN);
    if (!this.draft.state.open(id))
      this.#fallBack(new Refusal("that copy is not in this browser, so this is your own draft"));
    this.#write();
  }

  /**
   * Shows no problem until the link's has come, so that nothing else is seen or edited in its name.
   * @param {string} hash
   */
  async #openLink(hash) {
    const query = new URLSearchParams({ problem: this.draft.name, name: "the link" });
    this.#errors.clear();
    this.link = hash;
    this.draft.state.openLink({});
    try {
      const read = await this.#latest.replace(async (signal) => {
        const file = await fromLink(hash);
        return this.#errors.persist(async () => signal.aborted || engine(`read?${query}`, file));
      });
      this.draft.openLink(withBoard(read));
    } catch (error) {
      if (error instanceof Outdated) return;
      this.link = "";
      this.#fallBack(error);
      this.#write();
    }
  }

  /** @param {unknown} error why the user's own draft is shown in place of the one asked for */
  #fallBack(error) {
    this.draft.state.open(OWN);
    this.#errors.show(error);
  }

  #write() {
    history.replaceState(null, "", this.#urlOf(this.draft.state.id));
  }

  /** @param {string} id */
  #urlOf(id) {
    return (
      location.pathname + location.search + (id === OWN ? "" : id === LINK ? this.link : COPY + id)
    );
  }
}
