/** Keeps the keyboard's focus on the board, where the game's keys work. */

/** Focuses the board that is on show, or else the page's content. */
export function focusBoard() {
  const boards = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".board"));
  const target = [...boards].find((board) => board.checkVisibility());
  (target ?? document.querySelector("main"))?.focus({ preventScroll: true });
}

/**
 * To call before a part is hidden or removed, which would drop its focus to the page.
 * @param {Element} part
 */
export function keepFocus(part) {
  if (part.contains(document.activeElement)) focusBoard();
}

/**
 * Gives the focus back to the board after a menu's choice or a click on a button. Someone who works
 * a control by its keys keeps it.
 * @param {() => boolean} isPlaying
 */
export function returnFocusToBoard(isPlaying) {
  let isBrowsing = false;
  /** @param {Event} event */
  const giveBack = ({ target }) => {
    const control = target instanceof Element && target.closest("button, select, [type=range]");
    const isOurs = control && !control.closest("table, [data-keeps-focus]");
    if (isOurs && control === document.activeElement && isPlaying()) focusBoard();
  };
  document.addEventListener("keydown", ({ key }) => (isBrowsing = !["Enter", " "].includes(key)));
  for (const type of ["keyup", "pointerdown"])
    document.addEventListener(type, () => (isBrowsing = false));
  document.addEventListener("change", (event) => {
    const isInForm = event.target instanceof Element && event.target.closest("form, details");
    if (!isBrowsing && !isInForm) giveBack(event);
  });
  document.addEventListener("click", (event) => {
    // A click that a key made has no count.
    if (event.detail > 0 && !(event.target instanceof HTMLSelectElement)) giveBack(event);
  });
}
