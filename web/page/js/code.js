// Code: the Rust that the macro emits.

import { obstacle, sourceOf } from "./address.js";
import { find, make, offer } from "./dom.js";
import * as editor from "./editor.js";
import { Engine } from "./engine.js";
import { recall, remember } from "./store.js";
import { Task } from "./task.js";

/** @import { Address } from "./address.js" */

/** A comment, a string or a keyword. */
const TOKEN =
  /(\/\/.*|"(?:[^"\\]|\\.)*"|\b(?:const|continue|else|fn|for|if|impl|in|let|match|mod|mut|pub|return|static|struct|use|while)\b)/;
/** Longer code is left plain, since so many elements would hold up the page. */
const MAX_COLOURED = 50_000;

const listing = find("listing", HTMLElement);
const call = find("call", HTMLElement);
const copy = find("copy", HTMLElement);
const searches = find("searches", HTMLElement).querySelectorAll("button");

const task = new Task("coder", "code-task", "Writing the search");
const reader = new Engine("solver");

// The keyboard must be able to scroll it.
listing.tabIndex = 0;

let search = recall("search", "columns");

/** @param {Address} address */
export async function show(address) {
  for (const button of searches) {
    button.ariaPressed = String(button.value === search);
    button.onclick = () => {
      search = button.value;
      remember("search", search);
      show(address);
    };
  }
  const notice = obstacle(address);
  if (notice) {
    leave();
    render();
    return task.complain(notice);
  }
  const values = [sourceOf(address)];
  reader.want({ name: "read", values, onNote: (note) => editor.annotate(address, note), onEnd() {} });
  const outcome = await task.run("expand", [sourceOf(address), search], { onSlow: render });
  render(outcome.end === "done" ? outcome.value : undefined);
}

export function leave() {
  task.cancel();
  reader.want(undefined);
}

/** @param {import("../wasm/coder.js").Listing} [expansion] */
function render(expansion) {
  const code = expansion?.code ?? "";
  call.textContent = expansion?.call ?? "";
  listing.replaceChildren(...(code.length > MAX_COLOURED ? [code] : code.split(TOKEN).map(coloured)));
  listing.hidden = !expansion;
  copy.textContent = "Copy";
  offer(copy, expansion !== undefined);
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
