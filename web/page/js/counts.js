// Code: where the steps of each search go, as a table with a row for each loop.

import { find, make } from "./dom.js";
import { Engine } from "./engine.js";
import { sentence } from "./wording.js";

/** @import { Comparison, Counts, Level, Source } from "../wasm/coder.js" */

/**
 * One loop of one search. `level` counts from the outermost.
 * @typedef {{ search: string, level: number }} Loop
 */

const place = find("counts", HTMLElement);
const counter = new Engine("coder");
const number = new Intl.NumberFormat("en");

/** The source that the tables are for, as JSON. */
let shown = "";

/**
 * Counts both searches of a puzzle, unless that is the one shown.
 * @param {Source} source
 * @param {(loop: Loop) => void} onChoose
 */
export function show(source, onChoose) {
  if (JSON.stringify(source) === shown) return;
  clear();
  shown = JSON.stringify(source);
  counter.want({
    name: "compare",
    values: [source],
    onNote() {},
    // The listing reports a text that is no puzzle.
    onEnd: ({ value }) => value && render(/** @type {Comparison} */ (value).searches, onChoose),
  });
}

export function clear() {
  shown = "";
  counter.want(undefined);
  place.replaceChildren();
}

/**
 * Shows which loop's lines are lit, if any.
 * @param {Loop | undefined} loop
 */
export function press(loop) {
  for (const button of place.querySelectorAll("button")) {
    button.ariaPressed = String(button.name === loop?.search && Number(button.value) === loop.level);
  }
}

/**
 * @param {Counts[]} searches
 * @param {(loop: Loop) => void} onChoose
 */
function render(searches, onChoose) {
  // The bars of both tables have one scale, so that they can be compared.
  const most = Math.max(1, ...searches.flatMap(({ levels }) => levels.map(({ tried }) => tried)));
  place.replaceChildren(...searches.map((counts) => table(counts, most)));
  for (const button of place.querySelectorAll("button")) {
    button.onclick = () => onChoose({ search: button.name, level: Number(button.value) });
  }
}

/**
 * @param {Counts} counts
 * @param {number} most
 */
function table({ search, levels, obstacle }, most) {
  const name = make("b", {}, search);
  if (obstacle) return make("p", {}, name, make("span", { className: "faint" }, ` ${sentence(obstacle)}`));
  const steps = levels.reduce((sum, { tried }) => sum + tried, 0);
  const headings = ["Loop", "Tried", "Kept", "Cut"].map((heading) => make("th", { scope: "col" }, heading));
  return make(
    "table",
    {},
    make("caption", {}, name, ` ${number.format(steps)} ${steps === 1 ? "step" : "steps"}`),
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...levels.map((level, at) => row(level, { search, level: at }, most))),
  );
}

/**
 * @param {Level} level
 * @param {Loop} loop
 * @param {number} most
 */
function row({ name, computed, is_loop, tried, kept, cut }, { search, level }, most) {
  const label = computed.length === 0 ? name : `${name} → ${computed.join(" ")}`;
  const button = make("button", { type: "button", name: search, value: String(level), ariaPressed: "false" }, label);
  const bar = make("div", { className: "tried" }, make("div", { className: "kept" }));
  bar.style.setProperty("--tried", `${(100 * tried) / most}%`);
  bar.style.setProperty("--kept", `${is_loop ? (100 * kept) / Math.max(1, tried) : 100}%`);
  const cuts = cut.map(({ check, meaning, digits }) =>
    make("span", { title: sentence(meaning) }, `${number.format(digits)} ${check}`),
  );
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, is_loop ? button : label),
    make("td", {}, number.format(tried)),
    make("td", {}, number.format(kept)),
    make("td", {}, bar, ...cuts.flatMap((piece, at) => (at === 0 ? [piece] : [", ", piece]))),
  );
}
