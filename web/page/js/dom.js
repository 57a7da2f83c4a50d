// Finds and makes elements. Text only ever enters the page as text.

/**
 * The element with this id, which must be of this type.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`#${id} is no ${type.name}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * A message of the library, in which what it quotes in backticks is set as code.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function quoted(text) {
  return text.split(/`([^`]+)`/).map((piece, at) => (at % 2 === 1 ? make("code", {}, piece) : piece));
}

/**
 * A message in a box.
 * @param {"bad" | "doubt" | "plain"} tone
 * @param {(Node | string)[]} children
 */
export function remark(tone, ...children) {
  const pieces = children.flatMap((child) => (typeof child === "string" ? quoted(child) : [child]));
  return make("div", { className: `remark ${tone}` }, ...pieces);
}

/**
 * Greys a button out without taking the keyboard's focus from it, as `disabled` would.
 * @param {HTMLElement} button
 * @param {boolean} isUseful
 */
export function offer(button, isUseful) {
  button.ariaDisabled = String(!isUseful);
}
