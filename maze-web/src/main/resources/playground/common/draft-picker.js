/** Says which draft is on show, and leads to the others. It is hidden while there is only one. */

import { button, choice, setEnabled } from "./controls.js";
import { box, el } from "./dom.js";
import { keepFocus } from "./focus.js";
import { LINK, OWN } from "./page-state.js";

/** @import { Address } from "./address.js" */
/** @import { Copy } from "./page-state.js" */

const SOURCES = { link: "Edited link", tab: "One tab's draft" };

export class DraftPicker {
  #status = el("strong", { role: "status" });
  #choice = Object.assign(choice("draft", []), { ariaLabel: "The draft on show" });
  #delete;
  #shown = "";
  #current = OWN;

  /**
   * @param {(id: string) => void} onChoose
   * @param {() => void} onDelete
   */
  constructor(onChoose, onDelete) {
    this.#choice.onchange = () => {
      const { value } = this.#choice;
      // A link may be slow to open, and until then the menu must name the draft that is on show.
      this.#choice.value = this.#current;
      onChoose(value);
    };
    this.#delete = button("Delete", onDelete);
    this.element = box("drafts", this.#status, this.#choice, this.#delete);
  }

  /**
   * @param {string} current
   * @param {boolean} hasLink
   * @param {Copy[]} copies
   */
  show(current, hasLink, copies) {
    // Filling the menu anew on each change of the problem would close it under the user's hand.
    const wanted = JSON.stringify([current, hasLink, copies]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    const labels = new Map([[OWN, "Your own draft"]]);
    if (hasLink) labels.set(LINK, "The shared link");
    for (const { id, source, created, changed = created } of copies)
      labels.set(id, `${SOURCES[source]}, ${timeOf(changed)}`);
    if (!labels.has(current)) labels.set(current, "A copy, deleted in another tab");
    this.#choice.replaceChildren(...[...labels].map(([id, label]) => new Option(label, id)));
    this.#choice.value = this.#current = current;
    this.#status.textContent =
      current === OWN
        ? "This is your own draft."
        : `This is ${current === LINK ? "a shared link" : "a copy"}. Your draft is kept.`;
    setEnabled(this.#delete, current !== OWN && current !== LINK);
    if (labels.size === 1) keepFocus(this.element);
    this.element.hidden = labels.size === 1;
  }
}

/** @param {number} time */
function timeOf(time) {
  return new Date(time).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    second: "2-digit",
  });
}

/**
 * Returns a picker that works the page's drafts.
 * @param {Address} address
 */
export function draftPicker(address) {
  const { state } = address.draft;
  const picker = new DraftPicker(
    (id) => address.go(id),
    () => {
      const { id } = state;
      if (!confirm("Delete this copy? Undo cannot bring it back.")) return;
      address.go(OWN);
      state.delete(id);
    },
  );
  const show = () => picker.show(state.id, address.link !== "", state.copies);
  state.onChange(show);
  show();
  return picker.element;
}
