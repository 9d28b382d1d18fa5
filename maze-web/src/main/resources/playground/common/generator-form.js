/** The form that generates a maze. */

import { choice, field, onSubmit } from "./controls.js";
import { box, el } from "./dom.js";

/** @import { Loader } from "./loader.js" */

/**
 * @param {Loader} loader
 * @param {Node[]} fields the page's further ones
 * @param {(values: Record<string, string>) => Promise<unknown>} generate
 */
export function generatorForm(loader, fields, generate) {
  const algorithm = choice("algorithm", [
    ["rocks", "Scattered rocks"],
    ["backtracker", "Backtracker"],
    ["wilson", "Wilson"],
    ["division", "Recursive division"],
  ]);
  const walls = choice("walls", [
    ["blocks", "Blocks"],
    ["thin", "Thin"],
  ]);
  const percent = field("Rocks, %", el("input", { name: "percent", value: "12" }));
  algorithm.onchange = () =>
    percent.firstChild?.replaceWith(algorithm.value === "rocks" ? "Rocks, %" : "Loops, %");
  const form = el(
    "form",
    { className: "stack" },
    box("row", field("Algorithm", algorithm), field("Walls", walls)),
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
  const errors = loader.errorsIn(form);
  onSubmit(form, (values) => errors.watch(() => generate(values)));
  return el("details", {}, el("summary", {}, "Generate a maze"), form);
}
