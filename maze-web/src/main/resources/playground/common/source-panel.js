/** The ways to get a problem: an example, a generator, a file or pasted text. */

import { engine, fetchText, Refusal, Unavailable } from "./api.js";
import { button, choice, field, hint } from "./controls.js";
import { box, el } from "./dom.js";
import { ErrorSlot, notices } from "./errors.js";
import { generatorForm } from "./generator-form.js";
import { Outdated } from "./latest.js";
import { LINK } from "./page-state.js";
import { setup } from "./setup.js";

/** @import { Fields, Loader } from "./loader.js" */

/** @typedef {(signal: AbortSignal) => Promise<Fields>} Source */
/** @typedef {{id: string, label: string, source: Source}} Example */

/**
 * @typedef {object} Generating
 * @property {Node[]} fields the form's further ones
 * @property {(values: Record<string, string>, signal: AbortSignal) => Promise<Fields>} generate
 */

const MAX_BYTES = 8 << 20;
const RULES = ["moves", "arrive", "minimize"];

/**
 * Returns an example that is a file in the folder of examples.
 * @param {string} problem the page that reads it
 * @param {string} file
 * @param {string} label
 * @param {{legend?: string, rules?: Fields}} [how] the rules hold over the file's own
 * @returns {Example}
 */
export function exampleFile(problem, file, label, { legend = "", rules } = {}) {
  /** @type {Source} */
  const source = async (signal) => {
    const text = new Blob([await fetchText(`/files/examples/${file}`)]);
    const query = new URLSearchParams({ problem, legend, name: file });
    return { ...(await engine(`read?${query}`, text, signal)), ...rules };
  };
  return { id: file, label, source };
}

export class SourcePanel {
  #format = choice("format", [["", "Automatic"]]);
  #legend = el("input", { name: "legend", placeholder: "--wall X", spellcheck: false });
  #note = Object.assign(hint(), { role: "status", className: "hint lines" });
  #firstErrors = new ErrorSlot(notices);

  /**
   * @param {Loader} loader
   * @param {Example[]} examples the first of which fills a new draft
   * @param {Generating} generator
   */
  constructor(loader, examples, { fields, generate }) {
    this.loader = loader;
    this.draft = loader.draft;
    this.examples = examples;
    this.picker = choice("example", [
      ["", "Choose…"],
      ...examples.map(({ id, label }) => /** @type {[string, string]} */ ([id, label])),
    ]);
    this.picker.onchange = () => {
      const example = examples[this.picker.selectedIndex - 1];
      if (example) this.errors.watch(() => this.#openExample(example));
    };
    this.element = box(
      "stack",
      field("Example", this.picker),
      generatorForm(loader, fields, (values) => this.#take((signal) => generate(values, signal))),
      this.#opener(),
      this.#note,
    );
    this.errors = loader.errorsIn(this.element);
    this.draft.onChange(() => {
      this.picker.value = this.#note.textContent = "";
      this.#fillIfNew();
    });
  }

  async begin() {
    const { formats } = await setup();
    formats.forEach((format) => this.#format.add(new Option(format)));
    await this.#fillIfNew();
  }

  /** Opens the first example in a draft that has no problem yet. */
  async #fillIfNew() {
    try {
      await this.#firstErrors.persist(async () => {
        if (this.draft.isNew && this.draft.state.id !== LINK)
          await this.#openExample(this.examples[0], true);
      });
    } catch (error) {
      if (!(error instanceof Outdated)) throw error;
      this.#firstErrors.clear();
    }
  }

  /** @param {Example} example */
  async #openExample({ id, source }, isFiller = false) {
    await this.#take(source, isFiller);
    this.picker.value = id;
  }

  /**
   * @param {Blob} content
   * @param {"file" | "text"} from the control that it came from
   */
  async #read(content, from) {
    const query = new URLSearchParams({
      problem: this.draft.name,
      format: this.#format.value,
      legend: this.#legend.value,
      name: content instanceof File ? content.name : "",
    });
    try {
      await this.#take((signal) =>
        engine(`read?${query}`, content.slice(0, MAX_BYTES + 1), signal),
      );
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof Unavailable) throw error;
      throw new Refusal(error.message, error.field || from, error.status);
    }
  }

  /** @param {Source} source */
  async #take(source, isFiller = false) {
    const old = this.draft.value;
    const read = await this.loader.load(source, isFiller);
    const changesRules = RULES.some(
      (name) => name in old && name in read && old[name] !== read[name],
    );
    const rules = `The rules are now: ${read.moves}, ${read.arrive}, fewest ${read.minimize}.`;
    this.#note.textContent = [read.note, changesRules && rules].filter(Boolean).join("\n");
  }

  #opener() {
    const file = el("input", { type: "file", name: "file" });
    file.onchange = async () => {
      const chosen = file.files?.[0];
      if (chosen) await this.errors.watch(() => this.#read(chosen, "file"));
      // So that the same file can be chosen again, once it is mended.
      file.value = "";
    };
    const { state } = this.draft;
    const text = el("textarea", { name: "text", rows: 5, spellcheck: false });
    text.value = state.value.pasted;
    state.onChange(() => {
      if (text.value !== state.value.pasted) text.value = state.value.pasted;
    });
    text.oninput = () => state.set({ pasted: text.value });
    const read = button("Read the text", () =>
      this.errors.watch(() => this.#read(new Blob([text.value]), "text")),
    );
    return el(
      "details",
      {},
      el("summary", {}, "Open or paste"),
      box(
        "stack",
        field(
          `A file: a problem${this.draft.name === "tilt" ? ", a maze or a table of events" : " or a maze"}`,
          file,
        ),
        field("Or its text", text),
        box("row", field("Format", this.#format), field("Legend", this.#legend), read),
      ),
    );
  }
}
