/** The ways to get a problem: an example, a generator, a file or pasted text. */

import { engine, fetchText, Refusal, Unavailable } from "./api.js";
import { button, choice, field, hint } from "./controls.js";
import { box, el } from "./dom.js";
import { ErrorSlot, notices } from "./errors.js";
import { generatorForm } from "./generator-form.js";
import { withBoard } from "./maze.js";
import { setup } from "./setup.js";

/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Generating
 * @property {string} route what to call
 * @property {Node[]} fields the form's further ones
 * @property {string[]} sends the fields of the draft that go along
 */

/** @typedef {{file: string, label: string, rules?: Record<string, string>}} Example */

const MAX_BYTES = 8 << 20;
const RULES = ["moves", "arrive", "minimize"];

/** @template {object} T */
export class SourcePanel {
  #format = choice("format", [["", "Automatic"]]);
  #legend = el("input", { name: "legend", placeholder: "--wall X", spellcheck: false });
  #note = Object.assign(hint(), { role: "status", className: "hint lines" });
  #readings = 0;
  #firstErrors = new ErrorSlot(notices);

  /**
   * @param {Draft<T>} draft
   * @param {Example[]} examples
   * @param {Generating} generator
   */
  constructor(draft, examples, { route, fields, sends }) {
    this.draft = draft;
    this.examples = examples;
    this.picker = choice("example", [
      ["", "Choose…"],
      ...examples.map(({ file, label }) => /** @type {[string, string]} */ ([file, label])),
    ]);
    this.picker.onchange = () => {
      const example = examples[this.picker.selectedIndex - 1];
      if (example) this.errors.watch(() => this.#openExample(example));
    };
    const generator = generatorForm(fields, async (values) => {
      const sent = Object.entries(draft.value).filter(([name]) => sends.includes(name));
      const made = await draft.whileOnShow(
        engine(route, { ...Object.fromEntries(sent), ...values }),
      );
      if (made) this.#take(made);
    });
    this.element = box(
      "stack",
      field("Example", this.picker),
      generator,
      this.#opener(),
      this.#note,
    );
    this.errors = new ErrorSlot(this.element);
    draft.onChange(() => {
      this.picker.value = this.#note.textContent = "";
      this.errors.clear();
      this.#fillIfNew();
    });
  }

  async begin() {
    const { formats } = await setup();
    formats.forEach((format) => this.#format.add(new Option(format)));
    await this.#fillIfNew();
  }

  /** Opens the first example in a draft that has no problem yet. */
  #fillIfNew() {
    return this.#firstErrors.persist(async () => {
      if (this.draft.isNew) await this.#openExample(this.examples[0], () => this.draft.isNew);
    });
  }

  /**
   * @param {Example} example
   * @param {() => boolean} [isWanted]
   */
  async #openExample({ file, rules }, isWanted) {
    if (await this.#read(fetchText(`/files/examples/${file}`), "example", rules, isWanted))
      this.picker.value = file;
  }

  /**
   * @param {Blob | Promise<string>} content
   * @param {string} from the control that it came from
   * @param {Record<string, string>} [rules] which hold over the file's own
   * @param {() => boolean} [isWanted] is asked once the answer has come
   * @returns {Promise<boolean>} false if something else was opened meanwhile
   */
  async #read(content, from, rules, isWanted = () => true) {
    const reading = ++this.#readings;
    const isUsers = from === "file" || from === "text";
    const query = new URLSearchParams({
      problem: this.draft.name,
      format: isUsers ? this.#format.value : "",
      legend: isUsers ? this.#legend.value : "",
    });
    const ask = async () =>
      engine(`read?${query}`, new Blob([await content]).slice(0, MAX_BYTES + 1));
    try {
      const read = await this.draft.whileOnShow(ask());
      if (!read || reading !== this.#readings || !isWanted()) return false;
      this.#take({ ...read, ...rules });
      return true;
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof Unavailable) throw error;
      throw new Refusal(error.message, error.field || from, error.status);
    }
  }

  /** @param {Record<string, any>} read as much of a problem as the engine gave */
  #take(read) {
    const old = /** @type {Record<string, unknown>} */ (this.draft.value);
    const changesRules = RULES.some(
      (name) => name in old && name in read && old[name] !== read[name],
    );
    this.draft.change(/** @type {Partial<T>} */ (withBoard(read)));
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
