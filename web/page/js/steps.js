// The lines of an argument.

import { make } from "./dom.js";

/**
 * @param {import("../wasm/tutor.js").Line} line
 * @param {HTMLElement} holder What its text goes in.
 */
export function stepItem({ depth, number, text, table }, holder) {
  holder.append(make("span", { className: "number" }, String(number ?? "▸")), make("span", {}, text));
  const item = make("li", { className: depth > 0 ? "within" : "" }, holder);
  if (table) item.append(tableOf(table));
  item.style.setProperty("--depth", String(depth));
  return item;
}

/** @param {import("../wasm/tutor.js").Table} table */
function tableOf({ headings, rows }) {
  const head = make("tr", {}, ...headings.map(headingOf));
  const body = rows.map((row) => make("tr", {}, ...row.map((cell) => make("td", {}, cell))));
  // A table that is too wide scrolls, so the keyboard must be able to reach it.
  const table = make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
  // Its arrow keys are then its own, and move neither a step nor a cursor.
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key.startsWith("Arrow") && event.stopPropagation();
  return make("div", { className: "tries", tabIndex: 0, onkeydown }, table);
}

/**
 * A second line says where the column's digits come from.
 * @param {string} text
 */
function headingOf(text) {
  const [name = "", ...source] = text.split("\n");
  return make("th", { scope: "col" }, name, ...source.map((line) => make("small", {}, line)));
}
