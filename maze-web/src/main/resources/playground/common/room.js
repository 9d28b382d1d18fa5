/** Makes room in a full storage. An undo history gives way to a problem or a game. */

import { forget, isReadable, keysOf, pack, PREFIX, recall, remember, unpack } from "./storage.js";

const PROBE = `${PREFIX}probe`;

/**
 * Stores the text in place of the other records' histories. The histories stay if that is no help.
 * @param {string} key
 * @param {string} text
 * @returns {boolean} whether the text is stored
 */
export function squeezeIn(key, text) {
  /** @type {Map<string, string>} */
  const shorter = new Map();
  let lacking = key.length + text.length - (recall("localStorage", key)?.length ?? 0);
  for (const other of keysOf("localStorage", PREFIX) ?? []) {
    const whole = recall("localStorage", other) ?? "";
    const stored = unpack(whole);
    if (other === key || !isReadable(stored) || !stored.value?.history) continue;
    // The revision stays the same, so that open tabs keep the history that they have in memory.
    const short = pack({ ...stored, value: { ...stored.value, history: undefined } });
    shorter.set(other, short);
    lacking -= whole.length - short.length;
  }
  if (shorter.size === 0 || !hasRoomFor(lacking)) return false;
  return [...shorter].some(
    ([other, short]) =>
      remember("localStorage", other, short) && remember("localStorage", key, text),
  );
}

/**
 * Browsers do not tell how much room is left, so this tries.
 * @param {number} characters
 */
function hasRoomFor(characters) {
  const fits = characters <= 0 || remember("localStorage", PROBE, " ".repeat(characters));
  forget("localStorage", PROBE);
  return fits;
}
