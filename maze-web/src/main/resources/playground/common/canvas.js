/** A canvas that stays sharp, and follows its size and the theme. */
import { el } from "./dom.js";

/** @typedef {(pen: CanvasRenderingContext2D, colour: (name: string) => string) => void} Painter */

/**
 * @param {string} className
 * @param {Painter} paint
 */
export function liveCanvas(className, paint) {
  const element = el("canvas", { className });

  /** @param {string} name one of the theme's colours */
  function colour(name) {
    element.style.color = `var(--${name})`;
    return getComputedStyle(element).color;
  }

  function repaint() {
    element.width = Math.round(element.clientWidth * devicePixelRatio);
    element.height = Math.round(element.clientHeight * devicePixelRatio);
    const pen = element.getContext("2d");
    if (pen && element.width * element.height > 0) paint(pen, colour);
  }

  new ResizeObserver(repaint).observe(element);
  window.addEventListener("themechange", repaint);
  return { element, repaint };
}
