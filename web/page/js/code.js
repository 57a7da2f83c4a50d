// Code: the Rust that the macro emits.

import { obstacle, sourceOf } from "./address.js";
import * as counts from "./counts.js";
import { find, make, offer } from "./dom.js";
import * as editor from "./editor.js";
import { Engine } from "./engine.js";
import { Task } from "./task.js";
import { amend } from "./trail.js";

/** @import { Listing } from "../wasm/coder.js" */
/** @import { Address } from "./address.js" */
/** @import { Loop } from "./counts.js" */

/** A comment, a string or a keyword. */
const TOKEN =
  /(\/\/.*|"(?:[^"\\]|\\.)*"|\b(?:const|continue|else|fn|for|if|impl|in|let|match|mod|mut|pub|return|static|struct|use|while)\b)/;
/** Longer code is left plain, since so many elements would hold up the page. */
const MAX_COLOURED = 50_000;
/** How much of the code above some lit lines stays in view. */
const MARGIN_PX = 40;

const listing = find("listing", HTMLElement);
const call = find("call", HTMLElement);
const copy = find("copy", HTMLElement);
const searches = find("searches", HTMLElement).querySelectorAll("button");

const task = new Task("coder", "code-task", "Writing the search");
const reader = new Engine("solver");

// The keyboard must be able to scroll it.
listing.tabIndex = 0;

/** The loop whose lines the next listing lights. @type {Loop | undefined} */
let chosenLoop;

/**
 * Writes the code of the search at hand, and lights the lines of a loop if one was chosen.
 * @param {Address} address
 */
export async function show(address) {
  const { search } = address;
  const loop = chosenLoop;
  chosenLoop = undefined;
  counts.press(loop);
  for (const button of searches) {
    button.ariaPressed = String(button.value === search);
    button.onclick = () => choose(address, button.value);
  }
  const notice = obstacle(address);
  if (notice) {
    leave();
    render();
    return task.complain(notice);
  }
  const values = [sourceOf(address)];
  reader.want({ name: "read", values, onNote: (note) => editor.annotate(address, note), onEnd() {} });
  counts.show(sourceOf(address), (chosen) => choose(address, chosen.search, chosen));
  const outcome = await task.run("expand", [sourceOf(address), search], { onSlow: render });
  render(outcome.end === "done" ? outcome.value : undefined, loop);
}

/**
 * @param {Address} address
 * @param {string} search
 * @param {Loop} [loop]
 */
function choose(address, search, loop) {
  chosenLoop = loop;
  amend({ ...address, search });
}

export function leave() {
  task.cancel();
  reader.want(undefined);
  counts.clear();
}

/**
 * @param {Listing} [expansion]
 * @param {Loop} [loop]
 */
function render(expansion, loop) {
  const code = expansion?.code ?? "";
  call.textContent = expansion?.call ?? "";
  const lines = code.split(/(?<=\n)/);
  /** @type {(start: number, end?: number) => (Node | string)[]} */
  const pieces = (start, end) => {
    const text = lines.slice(start, end).join("");
    return code.length > MAX_COLOURED ? [text] : text.split(TOKEN).map(coloured);
  };
  listing.hidden = !expansion;
  const lit = loop && expansion?.loops[loop.level];
  if (lit) {
    const mark = make("mark", {}, ...pieces(...lit));
    listing.replaceChildren(...pieces(0, lit[0]), mark, ...pieces(lit[1]));
    reveal(mark);
  } else {
    listing.replaceChildren(...pieces(0));
  }
  copy.textContent = "Copy";
  offer(copy, expansion !== undefined);
}

/**
 * Scrolls to some lit lines, and past their indentation if the listing is too narrow for them.
 * @param {HTMLElement} mark
 */
function reveal(mark) {
  const indent = mark.querySelector("span")?.offsetLeft ?? 0;
  listing.scrollTop = mark.offsetTop - MARGIN_PX;
  mark.scrollIntoView({ block: "nearest" });
  listing.scrollLeft = Math.min(indent - MARGIN_PX / 4, mark.offsetWidth - listing.clientWidth);
}

/**
 * @param {string} piece
 * @param {number} index A split puts the tokens at the odd ones.
 */
function coloured(piece, index) {
  if (index % 2 === 0) return piece;
  return make("span", { className: { "/": "comment", '"': "string" }[piece.charAt(0)] ?? "keyword" }, piece);
}

copy.onclick = async () => {
  if (listing.hidden) return;
  try {
    await navigator.clipboard.writeText(listing.textContent);
    copy.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(listing);
    copy.textContent = "Now press Ctrl C";
  }
};
