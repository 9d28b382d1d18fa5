/** Buttons and fields in the common look. */
import { el, svg } from "./dom.js";

const ICONS = {
  play: "M4 2l10 6l-10 6z",
  pause: "M3 2h4v12h-4zM9 2h4v12h-4z",
  first: "M1 3h2v10h-2zM9 3v10l-6 -5zM15 3v10l-6 -5z",
  last: "M13 3h2v10h-2zM7 3v10l6 -5zM1 3v10l6 -5z",
  back: "M10 2l2 2l-4 4l4 4l-2 2l-6 -6z",
  forward: "M6 2l-2 2l4 4l-4 4l2 2l6 -6z",
  up: "M8 1l6 7h-4v7h-4v-7h-4z",
  down: "M8 15l6 -7h-4v-7h-4v7h-4z",
  left: "M1 8l7 -6v4h7v4h-7v4z",
  right: "M15 8l-7 -6v4h-7v4h7v4z",
  flat: "M4 8a4 4 0 1 0 8 0a4 4 0 1 0 -8 0",
  remove: "M4 3l4 4l4 -4l1 1l-4 4l4 4l-1 1l-4 -4l-4 4l-1 -1l4 -4l-4 -4z",
  theme: "M8 1a7 7 0 1 0 0 14a7 7 0 1 0 0 -14zM8 2.5a5.5 5.5 0 0 1 0 11z",
};

/**
 * @param {string} label
 * @param {() => unknown} action
 */
export function button(label, action, className = "") {
  const made = el("button", { type: "button", className }, label);
  made.onclick = () => void (made.ariaDisabled === "true" || action());
  return made;
}

/**
 * A button that is off in this way keeps the focus, which a disabled one would drop.
 * @param {HTMLButtonElement} target
 * @param {boolean} isEnabled
 */
export function setEnabled(target, isEnabled) {
  target.ariaDisabled = String(!isEnabled);
}

/**
 * @param {HTMLButtonElement} target
 * @param {keyof typeof ICONS} icon
 * @param {string} label
 */
export function setIcon(target, icon, label) {
  target.replaceChildren(svg("svg", { viewBox: "0 0 16 16" }, svg("path", { d: ICONS[icon] })));
  target.ariaLabel = target.title = label;
}

/**
 * @param {keyof typeof ICONS} icon
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(icon, label, action, className = "") {
  const made = button("", action, className);
  setIcon(made, icon, label);
  return made;
}

/**
 * Returns a × that ignores the second click of a double click, which would hit whatever has moved up.
 * @param {string} label
 * @param {() => unknown} action
 */
export function removeButton(label, action, className = "") {
  const made = iconButton("remove", label, action, className);
  made.addEventListener(
    "click",
    (click) => click.detail > 1 && click.stopImmediatePropagation(),
    true,
  );
  return made;
}

/** Returns whether a finger is the main pointer, so that a hint should name no mouse and no keys. */
export function isTouch() {
  return matchMedia("(pointer: coarse)").matches;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return el("label", { className: "field" }, label, control);
}

/**
 * @param {string} name
 * @param {(string | [value: string, label: string])[]} options
 * @param {string} [chosen]
 */
export function choice(name, options, chosen) {
  const select = el("select", { name });
  for (const option of options) {
    const [value, label] = typeof option === "string" ? [option, option] : option;
    select.add(new Option(label, value, false, value === chosen));
  }
  return select;
}

/** @param {string} text */
export function hint(text = "") {
  return el("p", { className: "hint" }, text);
}

/** @param {string[]} headings */
export function tableHead(...headings) {
  return el(
    "thead",
    {},
    el("tr", {}, ...headings.map((text) => (text ? el("th", {}, text) : el("td")))),
  );
}

/**
 * Calls the action with the form's values, as they were typed: once for a double click, and not
 * while a call with the same values is under way.
 * @param {HTMLFormElement} form
 * @param {(values: Record<string, string>) => Promise<unknown>} action
 */
export function onSubmit(form, action) {
  /** @type {{asked: string} | null} */
  let running = null;
  form.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const values = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    const asked = JSON.stringify(values);
    if (asked === running?.asked) return;
    const call = (running = { asked });
    action(Object.fromEntries(values)).finally(() => call === running && (running = null));
  });
}
