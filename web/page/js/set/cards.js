// Shows each puzzle of the shelf as a card with a box to tick.

import { HOME, link } from "../address.js";
import { find, make, offer } from "../dom.js";
import { counted } from "../wording.js";
import * as shelf from "./shelf.js";

/** @import { Entry } from "./shelf.js" */

/** The characters that take two columns in a drawing. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/gu;

const latestList = find("made", HTMLElement);
const earlierList = find("made-earlier", HTMLElement);
const tickAll = find("tick-all", HTMLElement);
const untickAll = find("untick-all", HTMLElement);
const undo = find("tick-again", HTMLElement);

/** By its puzzle's text. A card outlasts each change, and so keeps the focus. @type {Map<string, HTMLElement>} */
const cards = new Map();

export function drawCards() {
  const entries = shelf.entries();
  const earlier = entries.filter(({ isEarlier }) => isEarlier).reverse();
  const latest = entries.filter(({ isEarlier }) => !isEarlier);
  fill(latestList, latest);
  fill(earlierList, earlier);
  const ticked = earlier.filter(({ isPicked }) => isPicked).length;
  const tally = ticked > 0 ? `, ${ticked} ticked` : "";
  find("earlier-count", HTMLElement).textContent = counted(earlier.length, "earlier puzzle") + tally;
  find("earlier", HTMLElement).hidden = earlier.length === 0;
  find("ticks", HTMLElement).hidden = entries.length === 0;
  offer(untickAll, shelf.picked().length > 0);
  tickAll.onclick = () => shelf.pick(latest.map(textOf), true);
  undo.hidden = true;
}

/**
 * @param {HTMLElement} list
 * @param {Entry[]} entries
 */
function fill(list, entries) {
  for (const [at, entry] of entries.entries()) {
    const card = cards.get(entry.text) ?? cardOf(entry);
    cards.set(entry.text, card);
    for (const box of card.querySelectorAll("input")) box.checked = entry.isPicked ?? false;
    if (list.children[at] !== card) list.insertBefore(card, list.children[at] ?? null);
  }
  for (const extra of [...list.children].slice(entries.length)) extra.remove();
  list.style.setProperty("--widest", String(Math.max(0, ...entries.map(widthOf))));
}

/** @param {Entry} entry */
function cardOf(entry) {
  const box = make("input", { type: "checkbox", ariaLabel: entry.text });
  box.onchange = () => shelf.pick([entry.text], box.checked);
  const drawing = make("pre", {}, entry.drawing);
  drawing.style.setProperty("--across", String(widthOf(entry)));
  const play = make("a", { href: link({ ...HOME, puzzle: entry.text, view: "play" }) }, "Play");
  const badge = make("span", { className: "badge" }, entry.grade);
  return make("li", {}, make("label", {}, box, drawing), make("div", {}, badge, play));
}

/**
 * In columns.
 * @param {Entry} entry
 */
function widthOf({ drawing }) {
  const lines = drawing.replace(WIDE, "  ").split("\n");
  return Math.max(...lines.map((line) => [...line].length));
}

/** @param {Entry} entry */
function textOf({ text }) {
  return text;
}

untickAll.onclick = () => {
  const picked = shelf.picked();
  if (picked.length === 0) return;
  shelf.pick(picked, false);
  undo.hidden = false;
  undo.onclick = () => {
    untickAll.focus();
    shelf.pick(picked, true);
  };
};
