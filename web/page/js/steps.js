// The lines of an argument.

import { make } from "./dom.js";

/**
 * @param {import("../wasm/tutor.js").Line} line
 * @param {HTMLElement} holder What its text goes in.
 */
export function stepItem({ depth, number, text }, holder) {
  holder.append(make("span", { className: "number" }, String(number ?? "▸")), make("span", {}, text));
  const item = make("li", { className: depth > 0 ? "within" : "" }, holder);
  item.style.setProperty("--depth", String(depth));
  return item;
}
