/** Builds elements. Text goes in as text nodes, so nothing that a user typed can become HTML. */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} [properties]
 * @param {(Node | string)[]} children
 */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[K]} */ (element);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {Node[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function box(className, ...children) {
  return el("div", { className }, ...children);
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Puts a component into its place on the page.
 * @param {string} id
 * @param {Node[]} parts
 */
export function mount(id, ...parts) {
  find(`#${id}`, HTMLElement).replaceChildren(...parts);
}

/**
 * Hides the parts of the page that are marked as another problem's.
 * @param {string} kind
 */
export function showPartsOf(kind) {
  for (const part of document.querySelectorAll("[data-kind]"))
    part.toggleAttribute("hidden", part.getAttribute("data-kind") !== kind);
}
