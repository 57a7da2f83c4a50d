// The examples, as links that keep the view.

import { HOME, link } from "./address.js";
import { find, make } from "./dom.js";
import { EXAMPLES } from "./examples.js";

const cards = EXAMPLES.map(({ kind, credit, puzzle }) => {
  const text = make("pre", { className: puzzle.includes("\n") ? "layout" : "" }, puzzle);
  const card = make("a", { onclick: backToTheTop }, make("b", {}, kind), make("small", {}, credit), text);
  return { puzzle, card };
});

find("gallery", HTMLElement).append(...cards.map(({ card }) => make("li", {}, card)));

/** @param {import("./address.js").Address} address */
export function show({ puzzle: current, search, view }) {
  for (const { puzzle, card } of cards) {
    card.href = link({ ...HOME, puzzle, search, view });
    card.ariaCurrent = String(puzzle === current);
  }
}

/** The keyboard's focus goes along, so that Tab leads to the puzzle. */
function backToTheTop() {
  find("views", HTMLElement)
    .querySelector(/** @type {"a"} */ ("[aria-current]"))
    ?.focus({ preventScroll: true });
  scrollTo(0, 0);
}
