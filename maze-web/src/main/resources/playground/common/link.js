/** A file's text in the part of a URL after "#", which never leaves the browser by itself. */
import { Refusal } from "./api.js";

const PREFIX = "#problem=";
const MAX_LINK = 500_000;
const MAX_BYTES = 8 << 20;

/** @param {string} text */
export async function toLink(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const digits = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (digits.length > MAX_LINK)
    throw new Refusal("this problem is too large for a link; download it instead");
  return (
    location.origin +
    location.pathname +
    PREFIX +
    digits.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")
  );
}

/** @param {string} hash */
export function isLink(hash) {
  return hash.startsWith(PREFIX);
}

/**
 * Returns the file in a link.
 * @param {string} hash
 */
export async function fromLink(hash) {
  const pieces = [];
  try {
    const digits = hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(digits), (digit) => digit.charCodeAt(0));
    const reader = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .getReader();
    // A little past the limit is enough for the server to refuse it.
    for (
      let size = 0, next = await reader.read();
      !next.done && size <= MAX_BYTES;
      next = await reader.read()
    ) {
      pieces.push(next.value);
      size += next.value.length;
    }
  } catch {
    throw new Refusal("the link is damaged; it may have been cut short, so copy all of it");
  }
  return new Blob(pieces);
}
