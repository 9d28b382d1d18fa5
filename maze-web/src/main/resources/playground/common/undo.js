/** Undo and redo, by buttons and by keys. */

import { button, setEnabled } from "./controls.js";

/** @import { Draft } from "./draft.js" */

/**
 * Returns the two buttons.
 * @template {object} T
 * @param {Draft<T>} draft
 */
export function undoControls(draft) {
  const undo = button("Undo", () => draft.undo());
  const redo = button("Redo", () => draft.redo());
  const show = () => {
    setEnabled(undo, draft.canUndo);
    setEnabled(redo, draft.canRedo);
  };
  draft.state.onChange(show);
  show();

  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    if (hasOwnHistory(event.target)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) draft.redo();
    else draft.undo();
  });

  // The browser keeps one history for all fields, and so would change one that is out of sight.
  document.addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    const isFocused = event.target === document.activeElement;
    if (isFocused && hasOwnHistory(event.target)) return;
    event.preventDefault();
    if (isFocused && event.inputType === "historyUndo") draft.undo();
    else if (isFocused) draft.redo();
  });
  return [undo, redo];
}

/**
 * Returns whether it is a field for text that is no part of the problem.
 * @param {EventTarget | null} target
 */
function hasOwnHistory(target) {
  return target instanceof Element && target.matches("textarea, input:not([type], [data-draft])");
}
