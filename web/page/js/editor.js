// The puzzle's text and rules, with marks and remarks on how it was read.

import { BASES, link, MAX_LENGTH, obstacle } from "./address.js";
import { find, make, remark } from "./dom.js";
import { refuse } from "./trail.js";
import { counted, sentence } from "./wording.js";

/** @import { Address } from "./address.js" */
/** @import { Note } from "./engine.js" */
/** @import { Place } from "../wasm/solver.js" */

/**
 * What an edit did. A replacement puts new text in the place of all the old.
 * @typedef {"replacement" | "deletion" | "other"} Stroke
 */

/** @typedef {Pick<Address, "base" | "zeros">} Rules */

const text = find("text", HTMLTextAreaElement);
const base = find("base", HTMLSelectElement);
const zeros = find("zeros", HTMLSelectElement);
/** A copy of the text that lies behind it. It carries the marks, and gives the box its height. */
const marks = find("marks", HTMLElement);
const remarks = find("remarks", HTMLElement);

/** @type {string[]} */
let collection = [];

base.append(...BASES.map((name) => new Option(name)));

/** @param {(edit: Partial<Address>, stroke: Stroke) => void} listener */
export function onEdit(listener) {
  /** @type {Stroke} */
  let stroke = "other";
  text.addEventListener("beforeinput", ({ inputType }) => {
    const selected = text.value.slice(text.selectionStart, text.selectionEnd);
    if (inputType.startsWith("delete")) stroke = "deletion";
    else stroke = selected.trim() === text.value.trim() ? "replacement" : "other";
  });
  text.addEventListener("input", () => listener({ puzzle: text.value }, stroke));
  base.addEventListener("input", () => listener({ base: base.value }, "other"));
  zeros.addEventListener("input", () => listener({ zeros: zeros.value }, "other"));
}

/**
 * Remarks stay until the engine has read the new text, so that they do not flicker.
 * @param {Address} address
 */
export function show(address) {
  if (text.value !== address.puzzle) text.value = address.puzzle;
  if (obstacle(address)) showRules(address, address);
  if (!base.disabled) base.value = address.base;
  if (!zeros.disabled) zeros.value = address.zeros;
  mark(address.puzzle, [], "plain");
  if (address.puzzle.length > MAX_LENGTH) {
    const limit = counted(MAX_LENGTH, "character");
    remarks.replaceChildren(remark("bad", `This page takes up to ${limit}. The program \`verbal\` takes far more.`));
  } else if (address.puzzle.trim() === "") {
    remarks.replaceChildren();
  }
}

/**
 * Shows what the engine says of the text.
 * @param {Address} address
 * @param {Note} note
 */
export function annotate(address, note) {
  const linkTo = (/** @type {string} */ puzzle) => make("a", { href: link({ ...address, puzzle }) }, puzzle);
  const offerCollection = (/** @type {string} */ question) => {
    const list = make("ul", { className: "choices" }, ...collection.map((puzzle) => make("li", {}, linkTo(puzzle))));
    return collection.length > 0 ? [remark("plain", question, list)] : [];
  };
  if (note.note === "collection") {
    collection = note.puzzles;
  } else if (note.note === "refused") {
    refuse(address.puzzle);
    mark(address.puzzle, [note.place], "bad");
    const fault = remark("bad", sentence(note.message));
    remarks.replaceChildren(fault, ...offerCollection("If these are separate puzzles, pick one:"));
  } else if (note.note === "read") {
    showRules(address, { base: String(note.reading.base), zeros: note.zeros ?? address.zeros });
    const places = note.doubts.map((doubt) => doubt.place);
    mark(address.puzzle, places, "doubt");
    remarks.replaceChildren(
      ...note.doubts.map(({ warning: { message, reading } }) =>
        remark("doubt", sentence(message), make("p", { className: "choices" }, "Switch to ", linkTo(reading))),
      ),
      ...note.overruled.map((rule) => remark("doubt", `The puzzle’s own brackets set \`${rule}\`, and they win.`)),
      ...offerCollection("These lines were read as one puzzle. If they are separate, pick one:"),
    );
  }
}

/**
 * A control shows the rule that is in force, and is locked if the puzzle's own text makes it another than was chosen.
 * @param {Rules} chosen
 * @param {Rules} inForce
 */
function showRules(chosen, inForce) {
  base.value = inForce.base;
  base.disabled = inForce.base !== chosen.base;
  zeros.value = inForce.zeros;
  zeros.disabled = inForce.zeros !== chosen.zeros;
  find("locked", HTMLElement).hidden = !base.disabled && !zeros.disabled;
}

/**
 * @param {string} puzzle
 * @param {Place[]} places
 * @param {"bad" | "doubt" | "plain"} tone
 */
function mark(puzzle, places, tone) {
  const pieces = [];
  let done = 0;
  for (const { start, end } of places.toSorted((one, other) => one.start - other.start)) {
    if (start < done) continue;
    pieces.push(puzzle.slice(done, start), make("mark", { className: tone }, puzzle.slice(start, end)));
    done = end;
  }
  marks.replaceChildren(...pieces, `${puzzle.slice(done, MAX_LENGTH)}\n`);
  text.ariaInvalid = String(tone === "bad");
}
