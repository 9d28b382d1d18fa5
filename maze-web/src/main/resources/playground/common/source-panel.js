/** The ways to get a problem: an example, a generator, a file, pasted text or a link. */
import { engine, Refusal, setup } from "./api.js";
import { button, choice, field, hint, onSubmit } from "./controls.js";
import { box, el } from "./dom.js";
import { ErrorSlot } from "./errors.js";
import { fromLink, hasLink } from "./link.js";
import { recall, remember } from "./storage.js";

/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Generating
 * @property {string} route what to call
 * @property {Node[]} fields the form's further ones
 * @property {string[]} sends the fields of the draft that go along
 */

const MAX_BYTES = 8 << 20;

/** @template {object} T */
export class SourcePanel {
  #format = choice("format", [["", "Tell by the content"]]);
  #note = Object.assign(hint(), { role: "status" });

  /**
   * @param {Draft<T>} draft
   * @param {[file: string, label: string][]} examples
   * @param {Generating} generator
   */
  constructor(draft, examples, generator) {
    this.draft = draft;
    this.examples = examples;
    const picker = choice("example", [["", "Choose…"], ...examples]);
    picker.onchange = () => picker.value && this.#openExample(picker.value);
    this.element = box(
      "stack",
      field("Example", picker),
      this.#generator(generator),
      this.#opener(),
      this.#note,
    );
    this.errors = new ErrorSlot(this.element);
    this.picker = picker;
    draft.onChange(() => {
      picker.value = this.#note.textContent = "";
      this.errors.clear();
    });
    window.addEventListener("hashchange", () => hasLink() && this.#openLink());
  }

  /** Opens the address's problem, or else the one from before a reload, or else the first example. */
  async begin() {
    const file = hasLink() ? fromLink() : null;
    const opened = file && (await this.errors.watch(async () => this.#read(await file, "")));
    if (!opened && this.draft.isNew) {
      await this.#openExample(this.examples[0][0]);
      // The example took the link's error away.
      if (file) await this.errors.watch(async () => this.#read(await file, ""));
    }
  }

  #openLink() {
    return this.errors.watch(async () => this.#read(await fromLink(), ""));
  }

  /** @param {string} name */
  #openExample(name) {
    return this.errors.watch(async () => {
      const reply = await fetch(`/files/examples/${name}`).catch(() => null);
      await this.#read(await (reply ?? new Response()).blob(), "example");
      this.picker.value = name;
    });
  }

  /**
   * @param {Blob} file
   * @param {string} from the control that it came from
   */
  async #read(file, from) {
    try {
      const read = await engine(
        `read?format=${from === "file" || from === "text" ? this.#format.value : ""}`,
        file.slice(0, MAX_BYTES + 1),
      );
      if (!Object.keys(read).some((name) => name in this.draft.value))
        throw new Refusal("it holds nothing that this page can use");
      this.draft.change(read);
      this.#note.textContent = read.note ?? "";
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.message, from) : error;
    }
  }

  /** @param {Generating} generator */
  #generator({ route, fields, sends }) {
    const sent = () =>
      Object.fromEntries(Object.entries(this.draft.value).filter(([name]) => sends.includes(name)));
    const algorithm = choice("algorithm", [
      ["rocks", "Scattered rocks"],
      ["backtracker", "Backtracker"],
      ["wilson", "Wilson"],
      ["division", "Recursive division"],
    ]);
    const percent = field("Rocks, %", el("input", { name: "percent", value: "12" }));
    algorithm.onchange = () =>
      percent.firstChild?.replaceWith(algorithm.value === "rocks" ? "Rocks, %" : "Loops, %");
    const form = el(
      "form",
      { className: "stack" },
      box(
        "row",
        field("Algorithm", algorithm),
        field(
          "Walls",
          choice("walls", [
            ["blocks", "Blocks"],
            ["thin", "Thin"],
          ]),
        ),
      ),
      box(
        "row",
        field("Rows", el("input", { name: "rows", value: "15" })),
        field("Columns", el("input", { name: "cols", value: "21" })),
        percent,
      ),
      box(
        "row",
        field("Seed", el("input", { name: "seed", value: "1" })),
        ...fields,
        el("button", {}, "Generate"),
      ),
    );
    const errors = new ErrorSlot(form);
    onSubmit(form, (values) =>
      errors.watch(async () => this.draft.change(await engine(route, { ...sent(), ...values }))),
    );
    return el("details", {}, el("summary", {}, "Generate a maze"), form);
  }

  #opener() {
    const file = el("input", { type: "file", name: "file" });
    file.onchange = async () => {
      const chosen = file.files?.[0];
      if (chosen) await this.errors.watch(() => this.#read(chosen, "file"));
      // So that the same file can be chosen again, once it is mended.
      file.value = "";
    };
    const text = el("textarea", { name: "text", rows: 5, spellcheck: false });
    text.value = recall("sessionStorage", "pasted") ?? "";
    window.addEventListener("pagehide", () => remember("sessionStorage", "pasted", text.value));
    setup().then(({ formats }) =>
      formats.forEach((format) => this.#format.add(new Option(format))),
    );
    const read = button("Read the text", () =>
      this.errors.watch(() => this.#read(new Blob([text.value]), "text")),
    );
    return el(
      "details",
      {},
      el("summary", {}, "Open or paste"),
      box(
        "stack",
        field("A file: a problem, a maze or a table of events", file),
        field("Or its text", text),
        box("row", field("Format", this.#format), read),
      ),
    );
  }
}
