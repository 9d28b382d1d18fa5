/** Steering by arrow buttons and by arrow keys. */
import { iconButton } from "./controls.js";
import { box } from "./dom.js";

/** @typedef {"up" | "down" | "left" | "right" | "flat"} Tilt */

/** @type {Record<string, Tilt | undefined>} */
export const KEYS = {
  ArrowLeft: "left",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowRight: "right",
  " ": "flat",
};

/**
 * @param {Partial<Record<Tilt, string>>} labels the buttons to show
 * @param {(way: Tilt) => unknown} steer
 */
export function pad(labels, steer) {
  const buttons = Object.values(KEYS).flatMap((way) =>
    way && labels[way] ? [iconButton(way, labels[way], () => steer(way))] : [],
  );
  // A click must not take the focus, or Space would press that button again.
  buttons.forEach((each) => each.addEventListener("mousedown", (event) => event.preventDefault()));
  return box("pad", ...buttons);
}

/**
 * Listens to the whole page, but leaves a control the keys that it uses itself.
 * @param {() => boolean} isOn
 * @param {(way: Tilt) => unknown} steer
 */
export function onArrowKeys(isOn, steer, withSpace = true) {
  document.addEventListener("keydown", (event) => {
    const way = KEYS[event.key];
    const owners =
      way === "flat" ? "input, select, textarea, button, summary" : "input, select, textarea";
    const taken =
      event.target instanceof Element &&
      event.target.matches(owners) &&
      (way === "flat" || !event.target.matches("[type=checkbox], [type=file]"));
    if (
      way &&
      (withSpace || way !== "flat") &&
      isOn() &&
      !taken &&
      !event.altKey &&
      !event.ctrlKey &&
      !event.metaKey
    ) {
      event.preventDefault();
      steer(way);
    }
  });
}
