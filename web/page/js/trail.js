// The browser's history. It has an entry for each puzzle, so that Back goes to the puzzle before, not the keystroke.

import { follow, link, MAX_LENGTH } from "./address.js";

/** @import { Address } from "./address.js" */
/** @import { Stroke } from "./editor.js" */

/** Browsers refuse to change the address much more often than this. */
const INTERVAL_MS = 350;

/** Whether typing made the entry at hand. One that the user arrived at is never typed over. */
let isDraft = false;
/** The draft as it last was before some deleting, which is how Back finds it. @type {Address | undefined} */
let intact;
/** The last text that proved to be no puzzle. */
let refused = "";
/** @type {Address | undefined} */
let unwritten;
let lastWrite = -Infinity;
let timer = 0;
let onArrival = () => {};

/** What the entry at hand holds. */
export function here() {
  const { address, fault } = follow(location.hash);
  return { address: { ...address, puzzle: history.state?.longText ?? address.puzzle }, fault };
}

/** @param {() => void} listener It is called when anything but typing changes the address. */
export function onArrive(listener) {
  onArrival = listener;
}

/**
 * Follows a link to an address, whose text may be too long for a real one.
 * @param {Address} address
 */
export function go(address) {
  write(link(address) === location.hash ? "replaceState" : "pushState", address);
  arrive();
}

/**
 * Changes the address, and adds no entry.
 * @param {Address} address
 */
export function amend(address) {
  write("replaceState", address);
  onArrival();
}

/**
 * Notes an edit. The next puzzle starts when all of the text is replaced or gone.
 * @param {Address} address
 * @param {Stroke} stroke
 */
export function record(address, stroke) {
  const isEmpty = address.puzzle.trim() === "";
  const isOver = isEmpty || stroke === "replacement";
  const finished = isOver && intact?.puzzle !== refused ? intact : undefined;
  if (finished) write("replaceState", finished);
  if (finished || !isDraft) write("pushState", address);
  else writeSoon(address);
  isDraft = true;
  if (isEmpty) intact = undefined;
  else if (stroke !== "deletion") intact = address;
}

/**
 * Notes that a text is no puzzle, so that no entry is kept for it half typed.
 * @param {string} text
 */
export function refuse(text) {
  refused = text;
}

/** @param {Address} address */
function writeSoon(address) {
  forgetUnwritten();
  unwritten = address;
  timer = setTimeout(flush, lastWrite + INTERVAL_MS - performance.now());
}

function flush() {
  if (unwritten) write("replaceState", unwritten);
}

function forgetUnwritten() {
  clearTimeout(timer);
  unwritten = undefined;
}

/**
 * A text that is too long for a link is kept beside it.
 * @param {"pushState" | "replaceState"} method
 * @param {Address} address
 */
function write(method, address) {
  forgetUnwritten();
  history[method](address.puzzle.length > MAX_LENGTH ? { longText: address.puzzle } : null, "", link(address));
  lastWrite = performance.now();
}

function arrive() {
  forgetUnwritten();
  isDraft = false;
  intact = undefined;
  onArrival();
}

// Unlike `hashchange`, this also tells apart two entries with the same link.
addEventListener("popstate", arrive);
// A click may be on a link, which would leave the entry short of its last keystrokes.
addEventListener("click", flush, { capture: true });
