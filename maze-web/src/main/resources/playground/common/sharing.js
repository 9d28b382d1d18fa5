/** Download and share. */
import { engine } from "./api.js";
import { button, hint } from "./controls.js";
import { box, el } from "./dom.js";
import { ErrorSlot } from "./errors.js";
import { toLink } from "./link.js";

/** @import { Address } from "./address.js" */

/**
 * @param {Address} address
 */
export function sharing(address) {
  const { draft } = address;
  const status = Object.assign(hint(), { role: "status" });

  const element = box(
    "stack",
    box(
      "row",
      button("Download", () => errors.watch(download)),
      button("Share", () => errors.watch(share)),
    ),
    status,
  );
  const errors = new ErrorSlot(element);

  /** @returns {Promise<string>} */
  const file = async () => (await engine(`${draft.kind}/file`, draft.value)).text;

  async function download() {
    const name = `${draft.kind}-problem.json`;
    const href = URL.createObjectURL(new Blob([await file()], { type: "application/json" }));
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function share() {
    const link = await draft.unlessChanged(() => file().then(toLink));
    address.showShared(link);
    status.textContent = "The link is in the address bar.";
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = "The link is copied, and in the address bar.";
    } catch {
      // Browsers allow that only on some pages.
    }
  }

  draft.onChange(() => {
    status.textContent = "";
    errors.clear();
  });
  return element;
}
